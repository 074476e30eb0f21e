"""The HTTP or HTTPS server, which runs in its own thread."""

import os
import socket
import ssl
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import uvicorn
from fastapi import FastAPI

from affray.errors import SettingsError
from affray.service.settings.schema import WebSettings
from affray.service.web.transport import TransportMiddleware

_STOP_TIMEOUT_SECONDS = 5.0


def open_listener(settings: WebSettings) -> socket.socket:
    """Bind the port. Call this first, so that a port in use fails before any camera starts."""
    check_certificate(settings)
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        raise SettingsError(
            f"Cannot listen on {settings.host}, port {settings.port}: {error.strerror}. "
            "Choose another host or port."
        ) from error
    # Connections inherit it. Nagle's algorithm would delay each response body by 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def check_certificate(settings: WebSettings) -> None:
    if settings.cert_file is None:
        return
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(
            settings.cert_file, settings.key_file, ""
        )
    except OSError as error:
        requirement = "they must be a certificate and its key, in PEM, with no passphrase"
        cause = requirement if isinstance(error, ssl.SSLError) else error.strerror
        raise SettingsError(f"Cannot use web.cert_file and web.key_file: {cause}.") from error


def get_server_url(settings: WebSettings, listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    scheme = "https" if settings.cert_file else "http"
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"


@contextmanager
def run_server(app: FastAPI, settings: WebSettings, listener: socket.socket) -> Iterator[None]:
    config = uvicorn.Config(
        TransportMiddleware(app, settings),
        ssl_certfile=settings.cert_file,
        ssl_keyfile=settings.key_file,
        proxy_headers=False,
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=1,
    )
    # The container's health check reads the scheme and the port from this file.
    if url_path := os.environ.get("AFFRAY_URL_FILE"):
        Path(url_path).write_text(get_server_url(settings, listener))
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=[[listener]], name="web", daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.should_exit = True
        thread.join(_STOP_TIMEOUT_SECONDS)
