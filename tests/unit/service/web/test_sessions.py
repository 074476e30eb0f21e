"""Logging in and out while the database is unavailable."""

from affray.service.storage.accounts import hash_password, set_password
from affray.service.storage.database import DatabaseUnavailableError
from tests.support.service import ApiClient
from tests.support.web import ADMIN_CREDENTIALS


def create_logged_in_client(url):
    client = ApiClient(url)
    assert client.post("/api/session", json=ADMIN_CREDENTIALS).status_code == 204
    client.headers["x-csrftoken"] = client.cookies[client.get("/api/session").json()["csrf_cookie"]]
    return client


def break_database(monkeypatch, app_state, method_name):
    def raise_unavailable(*_arguments, **_options):
        path = app_state.store.data_directory.database_path
        raise DatabaseUnavailableError(f"Cannot use {path}: disk is full.", "disk is full")

    monkeypatch.setattr(app_state.database, method_name, raise_unavailable)


def test_sessions_unwritable_database_still_open_and_close(web_server, monkeypatch):
    stored_client = create_logged_in_client(web_server.url)
    with monkeypatch.context() as patch:
        break_database(patch, web_server.app_state, "begin_write")
        memory_client = create_logged_in_client(web_server.url)
        remaining_client = create_logged_in_client(web_server.url)
        for client in (stored_client, memory_client):
            cookies = client.cookies.copy()
            assert client.post("/api/logout").status_code == 204
            assert client.get("/api/cameras", cookies=cookies).status_code == 401
    assert remaining_client.get("/api/cameras").status_code == 200
    with web_server.app_state.database.begin_write() as session:
        set_password(session, "admin", hash_password(ADMIN_CREDENTIALS["password"]))  # A new salt.
    assert remaining_client.get("/api/cameras").status_code == 401


def test_login_unreadable_database_reveals_no_path(web_server, monkeypatch):
    with monkeypatch.context() as patch:
        break_database(patch, web_server.app_state, "begin_read")
        response = ApiClient(web_server.url).post("/api/session", json=ADMIN_CREDENTIALS)
    assert response.status_code == 503 and "/" not in response.json()["detail"]
