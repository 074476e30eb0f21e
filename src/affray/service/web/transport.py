"""Rejecting requests whose credentials would cross a network without encryption."""

from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from affray.service.settings.schema import LOOPBACK_NETWORKS, WebSettings

_PROXY_HEADER_PREFIXES = ("x-forwarded-", "forwarded", "x-real-ip", "via")


class TransportMiddleware:
    """Applies a trusted proxy's headers, and requires HTTPS of clients on other hosts.

    The login form is rejected too, so that a browser never sends a password over plain HTTP.
    """

    def __init__(self, app: ASGIApp, settings: WebSettings) -> None:
        self._app, self._settings = app, settings
        trusted_hosts = [str(network) for network in settings.trusted_proxies]
        self._apply_proxy_headers: ASGIApp = ProxyHeadersMiddleware(_skip_request, trusted_hosts)  # type: ignore[arg-type, assignment]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] == "http":
            direct_scope = dict(scope)
            await self._apply_proxy_headers(scope, receive, send)
            if scope["path"] != "/healthz" and not self._is_allowed(direct_scope, scope):
                peer = _get_client_address(direct_scope)
                detail = (
                    "Access from another host needs HTTPS. Set web.cert_file, or use an HTTPS "
                    "proxy that is in web.trusted_proxies and sets both X-Forwarded-For and "
                    f"X-Forwarded-Proto. This connection is from {peer}."
                )
                app = JSONResponse({"detail": detail}, 403)
        await app(scope, receive, send)

    def _is_allowed(self, direct_scope: Scope, scope: Scope) -> bool:
        """`direct_scope` describes the connection, and `scope` the client behind any proxy."""
        headers = Headers(scope=scope)
        peer, client = _get_client_address(direct_scope), _get_client_address(scope)
        if _is_in_networks(client, self._settings.plain_logins):
            return True
        # A proxy or a port forwarder that adds no header still shows in Host or Origin.
        urls = [f"//{headers.get('host', 'localhost')}", *headers.getlist("origin")]
        is_own_address = peer == scope["server"][0]
        has_local_urls = all(_is_local_url(url, peer if is_own_address else "") for url in urls)
        is_trusted = _is_in_networks(peer, self._settings.trusted_proxies)
        if is_trusted and headers.get("x-forwarded-for"):
            is_loopback = _is_in_networks(client, LOOPBACK_NETWORKS)
            return scope["scheme"] == "https" or (is_loopback and has_local_urls)
        if direct_scope["scheme"] == "https":
            return bool(scope["scheme"] == "https")
        is_local_peer = is_trusted or is_own_address or _is_in_networks(peer, LOOPBACK_NETWORKS)
        is_proxied = any(name.startswith(_PROXY_HEADER_PREFIXES) for name in headers)
        return is_local_peer and has_local_urls and not is_proxied


async def _skip_request(_scope: Scope, _receive: Receive, _send: Send) -> None:
    """Do nothing. uvicorn's middleware mutates the scope, and requires an application to call."""


def _get_client_address(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def _is_in_networks(address: str, networks: Iterable[IPv4Network | IPv6Network]) -> bool:
    with suppress(ValueError):
        return any(ip_address(address) in network for network in networks)
    return False


def _is_local_url(url: str, own_address: str) -> bool:
    try:
        host = urlsplit(url).hostname
    except ValueError:
        return False
    return (
        host is None  # Origin: null
        or host in ("localhost", "0.0.0.0", "::", own_address)
        or host.endswith(".localhost")
        or _is_in_networks(host, LOOPBACK_NETWORKS)
    )
