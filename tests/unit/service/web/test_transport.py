"""Which requests may carry credentials. These tests open no socket."""

import asyncio

import pytest
import yaml
from starlette.responses import Response

from affray.service.settings.schema import WebSettings
from affray.service.web.transport import TransportMiddleware
from tests.support.paths import ROOT

DEPLOY_DIRECTORY = ROOT / "deploy"
DOCKER_SETTINGS = yaml.safe_load((DEPLOY_DIRECTORY / "config/affray.yaml").read_text())["web"]
COMPOSE_FILE = yaml.safe_load((DEPLOY_DIRECTORY / "compose.yaml").read_text())
GATEWAY = COMPOSE_FILE["networks"]["default"]["ipam"]["config"][0]["gateway"]
LOCAL, REMOTE = "127.0.0.1", "192.0.2.1"
HTTPS_PROXY_HEADERS = {"x-forwarded-for": REMOTE, "x-forwarded-proto": "https"}


def get_status_code(settings, peer, headers, scheme="http", path="/"):
    messages = []

    async def record_message(message):
        messages.append(message)

    headers = {"host": "127.0.0.1:8470"} | headers
    scope = {"type": "http", "scheme": scheme, "path": path, "client": (peer, 1)}
    scope["server"] = ("192.0.2.100", 8470)
    scope["headers"] = [(name.encode(), value.encode()) for name, value in headers.items()]
    asyncio.run(
        TransportMiddleware(Response(), WebSettings(**settings))(scope, None, record_message)
    )
    return messages[0]["status"]


@pytest.mark.parametrize(
    ("settings", "peer", "headers"),
    [
        ({}, LOCAL, {}),
        ({}, "::1", {"host": "[::1]:8470", "origin": "http://localhost:9000"}),
        ({}, "192.0.2.100", {"host": "192.0.2.100:8470"}),
        ({}, LOCAL, HTTPS_PROXY_HEADERS | {"host": "cameras.example"}),
        ({}, LOCAL, {"x-forwarded-for": LOCAL}),
        ({"trusted_proxies": "192.0.2.8"}, "192.0.2.8", HTTPS_PROXY_HEADERS),
        ({"plain_logins": "true"}, REMOTE, {}),
        ({"plain_logins": "192.0.2.0/24"}, REMOTE, {}),
        (DOCKER_SETTINGS, GATEWAY, {}),
        (DOCKER_SETTINGS, GATEWAY, HTTPS_PROXY_HEADERS),
    ],
)
def test_transport_local_or_encrypted_client_is_allowed(settings, peer, headers):
    assert get_status_code(settings, peer, headers) == 200


@pytest.mark.parametrize(
    ("settings", "peer", "headers"),
    [
        ({}, REMOTE, {"authorization": "Bearer token"}),
        ({}, REMOTE, HTTPS_PROXY_HEADERS),
        ({}, LOCAL, {"x-forwarded-for": REMOTE}),
        ({}, LOCAL, {"x-forwarded-for": f"{LOCAL}, {REMOTE}", "x-forwarded-proto": "http"}),
        ({}, LOCAL, {"x-forwarded-proto": "https"}),
        ({}, LOCAL, {"x-real-ip": REMOTE}),
        ({}, LOCAL, {"forwarded": f"for={REMOTE}"}),
        ({}, LOCAL, {"host": "cameras.example"}),
        ({}, LOCAL, {"origin": "http://cameras.example"}),
        ({"trusted_proxies": []}, LOCAL, HTTPS_PROXY_HEADERS),
        ({"plain_logins": "false"}, REMOTE, {}),
        ({"plain_logins": "192.0.2.2"}, REMOTE, {}),
        (DOCKER_SETTINGS, REMOTE, {}),
        (DOCKER_SETTINGS, GATEWAY, {"host": "cameras.example:8470"}),
    ],
)
def test_transport_remote_plain_http_gets_only_the_health_check(settings, peer, headers):
    assert get_status_code(settings, peer, headers) == 403
    assert get_status_code(settings, peer, headers, path="/healthz") == 200


def test_transport_https_is_allowed_unless_a_proxy_reports_plain_http():
    assert get_status_code({}, REMOTE, {}, "https") == 200
    assert (
        get_status_code({}, LOCAL, HTTPS_PROXY_HEADERS | {"x-forwarded-proto": "http"}, "https")
        == 403
    )
