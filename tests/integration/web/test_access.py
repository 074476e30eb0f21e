"""Authentication and authorisation, against `affray watch`."""

import re
import ssl

import pytest
import requests
import trustme

from tests.support.cameras import write_room_video
from tests.support.paths import ROOT
from tests.support.servers import wait_until
from tests.support.service import ApiClient, ServiceProcess

PUBLIC_ROUTES = {("GET", "/healthz"), ("POST", "/api/session")}
VIEWER_ROUTES = {
    *(("GET", f"/api/{path}") for path in ("session", "cameras", "cameras/picture", "statistics")),
    *(("GET", f"/api/incidents{suffix}") for suffix in ("", "/x", "/x/picture", "/x/clip")),
    *(("POST", f"/api/{path}") for path in ("logout", "cameras/missed", "cameras/upload")),
    *(("PUT", f"/api/{path}") for path in ("password", "cameras/snooze")),
    *(("GET", f"/api/rejected{suffix}") for suffix in ("", "/x/picture")),
    ("PATCH", "/api/incidents/x"),
    ("GET", "/api/models"),
    ("GET", "/metrics"),
}


@pytest.fixture(scope="module")
def settings(motion_model, tmp_path_factory):
    video_path = write_room_video(tmp_path_factory.mktemp("video") / "room.mp4", 4)
    return {"model": motion_model, "cameras": {"a": {"url": str(video_path), "loop": True}}}


@pytest.fixture(scope="module")
def service(settings, tmp_path_factory):
    with ServiceProcess(tmp_path_factory.mktemp("service"), **settings) as service:
        yield service


@pytest.fixture(scope="module")
def admin_client(service):
    return service.log_in()


@pytest.fixture(scope="module")
def route_templates(admin_client):
    paths = admin_client.get("/api/openapi.json").json()["paths"]
    return {(method.upper(), path) for path, methods in paths.items() for method in methods}


@pytest.fixture(scope="module")
def protected_routes(route_templates):
    routes = {(method, re.sub(r"{\w+}", "x", path)) for method, path in route_templates}
    return routes - PUBLIC_ROUTES


def create_token_client(service, token):
    client = ApiClient(service.url)
    client.headers["authorization"] = f"Bearer {token}"
    return client


def create_viewer(service, admin_client, name):
    """Return a client that is logged in as the new user `name`, and that user's password."""
    password = admin_client.post("/api/users", json={"name": name}).json()["password"]
    return service.log_in(name, password), password


def test_routes_unauthenticated_client_gets_401(service, admin_client, protected_routes):
    other_paths = ["/", "/page/main.js", "/page/index.html", "/api/openapi.json", "/api/nothing"]
    routes = protected_routes | {("GET", path) for path in other_paths}
    assert len(routes) > 30
    invalid_cookie_client = ApiClient(service.url)
    invalid_cookie_client.cookies.update(dict.fromkeys(admin_client.cookies.keys(), "invalid"))
    invalid_token_client = create_token_client(service, "invalid")
    for client in (ApiClient(service.url), invalid_token_client, invalid_cookie_client):
        assert {client.request(*route).status_code for route in routes} == {401}
    assert "Log in" in ApiClient(service.url).get("/").text


def test_routes_viewer_token_reaches_only_viewer_routes(service, admin_client, protected_routes):
    response = admin_client.post("/api/tokens", json={"name": "wall", "role": "viewer"})
    client = create_token_client(service, response.json()["token"])
    routes = protected_routes - {("PUT", "/api/password")}
    allowed_routes = {
        route
        for route in routes
        if client.request(*route, params={"camera": "a"}).status_code != 403
    }
    assert allowed_routes == VIEWER_ROUTES & routes
    assert admin_client.delete("/api/tokens/wall").status_code == 204
    assert client.get("/api/cameras").status_code == 401


def test_routes_token_file_reaches_only_metrics_and_the_incident_list(service, protected_routes):
    client = create_token_client(service, (service.data_path / "api-token").read_text().strip())
    allowed_routes = {
        route for route in protected_routes if client.request(*route).status_code != 403
    }
    assert allowed_routes == {("GET", "/metrics"), ("GET", "/api/incidents")}


def test_routes_match_the_http_api_reference(route_templates):
    reference = (ROOT / "docs/reference/http-api.md").read_text()
    documented_routes = set(re.findall(r"`(GET|PUT|POST|PATCH|DELETE) (/[^`? ]*)", reference))
    expected_routes = {
        (method, re.sub(r"{\w+_id}", "ID", path).replace("{name}", "NAME"))
        for method, path in route_templates
    }
    assert documented_routes == expected_routes | {("GET", "/api/openapi.json")}


def test_write_with_session_cookie_requires_the_csrf_token(admin_client):
    options = {"params": {"camera": "a"}, "json": {"minutes": 0}}
    assert admin_client.put("/api/cameras/snooze", **options).status_code == 200
    for token in (None, "invalid"):
        headers = {"x-csrftoken": token}
        response = admin_client.put("/api/cameras/snooze", headers=headers, **options)
        assert response.status_code == 403 and "X-CSRFToken" in response.json()["detail"]


@pytest.mark.parametrize("content_type", ["text/plain", None])
def test_login_non_json_content_type_is_rejected_without_echo(service, content_type):
    body = f'{{"name": "admin", "password": "{service.password}"}}'
    headers = {"content-type": content_type}
    response = ApiClient(service.url).post("/api/session", data=body, headers=headers)
    assert response.status_code == 422 and service.password not in response.text


def test_secrets_are_neither_logged_nor_stored(service, admin_client):
    _, password = create_viewer(service, admin_client, "Ann")
    token = admin_client.post("/api/tokens", json={"name": "graphs"}).json()["token"]
    ApiClient(service.url).post("/api/session", json={"name": password, "password": "ann"})
    audit_text = admin_client.get("/api/audit").text
    database_bytes = b"".join(path.read_bytes() for path in service.data_path.glob("affray.db*"))
    cookies = admin_client.cookies.values()
    for secret in (service.password, password, password.lower(), token, *cookies):
        assert secret not in service.log + audit_text and secret.encode() not in database_bytes
    assert b"$argon2id$" in database_bytes and "failed to log in" in audit_text
    assert (service.data_path / "admin-password").stat().st_mode & 0o777 == 0o600


def test_login_repeated_failures_are_rate_limited_per_address(service, admin_client):
    _, password = create_viewer(service, admin_client, "carl")

    def attempt_login(password, address):
        headers = {"x-forwarded-for": address, "x-forwarded-proto": "https"}
        credentials = {"name": "carl", "password": password}
        return ApiClient(service.url).post("/api/session", json=credentials, headers=headers)

    assert [attempt_login("wrong", "192.0.2.1").status_code for _ in range(6)] == [401] * 5 + [429]
    assert int(attempt_login(password, "192.0.2.1").headers["retry-after"]) > 0
    assert "; Secure" in attempt_login(password, "192.0.2.2").headers["set-cookie"]


def test_login_from_another_host_requires_https(service):
    credentials = {"name": "admin", "password": service.password}
    headers = {"x-forwarded-for": "192.0.2.3"}
    response = ApiClient(service.url).post("/api/session", json=credentials, headers=headers)
    assert response.status_code == 403 and "HTTPS" in response.text


def test_password_change_ends_only_the_other_sessions(service, admin_client):
    client, password = create_viewer(service, admin_client, "bea")
    other_client = service.log_in("Bea ", password)
    assert client.put("/api/password", json={"old": password, "new": "short"}).status_code == 422
    assert client.put("/api/password", json={"old": password, "new": "a longer one"}).ok
    assert client.get("/api/session").status_code == 200
    assert other_client.get("/api/session").status_code == 401


def test_password_command_ends_sessions_and_prints_no_password(service, admin_client, run_cli):
    client, _ = create_viewer(service, admin_client, "dan")
    result = run_cli("password", service.data_path, "--user", "dan")
    password = (service.data_path / "dan-password").read_text().strip()
    assert password not in result.stdout + result.stderr
    assert client.get("/api/session").status_code == 401
    assert service.log_in("dan", password).get("/api/session").status_code == 200


def test_logout_invalidates_the_cookie(service, admin_client):
    client, _ = create_viewer(service, admin_client, "eve")
    cookies = client.cookies.copy()
    client.post("/api/logout")
    assert client.get("/api/session", cookies=cookies).status_code == 401


def test_delete_user_ends_sessions_and_keeps_the_last_admin(service, admin_client, run_cli):
    client, _ = create_viewer(service, admin_client, "fay")
    assert admin_client.post("/api/users", json={"name": "fay"}).status_code == 409
    assert admin_client.delete("/api/users/fay").ok
    assert client.get("/api/session").status_code == 401
    assert admin_client.delete("/api/users/admin").status_code == 409
    assert run_cli("password", service.data_path, "--user", "fay").returncode == 2


@pytest.mark.parametrize("is_chunked", [False, True])
def test_body_limit_exceeded_returns_413_as_json(service, is_chunked):
    body = b" " * 10**6
    content = iter([body]) if is_chunked else body
    response = ApiClient(service.url).post("/api/session", data=content)
    assert response.status_code == 413 and response.json()["detail"]


def test_watch_certificate_without_key_exits_with_2(settings, run_cli_process, tmp_path):
    trustme.CA().cert_pem.write_to_path(tmp_path / "ca.pem")
    service = ServiceProcess(tmp_path, web={"cert_file": "ca.pem"}, **settings)
    result = run_cli_process("watch", service.path)
    assert result.returncode == 2 and "a certificate and its key" in result.stderr


def test_https_sets_secure_cookie_and_ignores_untrusted_proxy(settings, start_server, tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    certificate = authority.issue_cert("127.0.0.1")
    certificate.private_key_and_cert_chain_pem.write_to_path(tmp_path / "server.pem")
    web_settings = {"cert_file": "server.pem", "trusted_proxies": "192.0.2.8"}
    service = start_server(ServiceProcess(tmp_path, web=web_settings, **settings))
    client = ApiClient(service.url)
    with pytest.raises((requests.exceptions.SSLError, ssl.SSLError)):
        client.get("/healthz")
    client.verify = str(tmp_path / "ca.pem")
    credentials = {"name": "admin", "password": service.password}
    headers = {"x-forwarded-for": "192.0.2.9"}
    response = client.post("/api/session", json=credentials, headers=headers)
    assert all(flag in response.headers["set-cookie"] for flag in ("Secure", "HttpOnly", "strict"))
    assert wait_until(lambda: client.get("/api/audit").json())[0]["address"] == "127.0.0.1"
