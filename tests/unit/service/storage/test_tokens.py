import errno
import shutil
from contextlib import closing

import pytest

from affray.errors import NotFoundError
from affray.service.storage import data_directory as data_directory_module
from affray.service.storage.accounts import create_token
from affray.service.storage.audit import Actor
from affray.service.storage.database import Database, DatabaseUnavailableError
from affray.service.storage.tokens import TokenStore
from tests.support.paths import RELEASED_DIRECTORY
from tests.support.storage import query_rows

ADMIN = Actor("admin", "admin")
MONITOR = Actor("token:api-token", "monitor", "127.0.0.1")


def start_token_store(data_directory, database):
    tokens = TokenStore(data_directory, database)
    tokens.load_file_token()
    return tokens


def read_file_token(data_directory):
    return data_directory.api_token_path.read_text().strip()


def list_token_roles(data_directory):
    rows = query_rows(data_directory.database_path, "SELECT name, role FROM tokens")
    return {row["name"]: row["role"] for row in rows}


def raise_database_unavailable(*_):
    raise DatabaseUnavailableError("The disk is full.", "the disk is full")


def test_load_file_token_first_start_creates_file_and_monitor_row(data_directory, database):
    tokens = start_token_store(data_directory, database)
    assert tokens.find_actor(read_file_token(data_directory), "127.0.0.1") == MONITOR
    assert tokens.find_actor("", "") is None
    assert list_token_roles(data_directory) == {"api-token": "monitor"}


def test_load_file_token_released_file_keeps_its_token(data_directory):
    for name in ("affray.db", "api-token"):
        shutil.copy(RELEASED_DIRECTORY / "0.2.0/data" / name, data_directory.path)
    secret, original_roles = read_file_token(data_directory), list_token_roles(data_directory)
    with closing(Database(data_directory.database_path)) as database:
        database.upgrade()
        tokens = start_token_store(data_directory, database)
        assert tokens.find_actor(secret, "127.0.0.1") == MONITOR
    assert list_token_roles(data_directory) == original_roles | {"api-token": "monitor"}


@pytest.mark.parametrize("is_database_writable", [True, False])
def test_load_file_token_deleted_file_replaces_token(
    data_directory, database, is_database_writable, monkeypatch
):
    start_token_store(data_directory, database)
    old_secret = read_file_token(data_directory)
    data_directory.api_token_path.unlink()
    if not is_database_writable:
        monkeypatch.setattr(database, "begin_write", raise_database_unavailable)
    tokens = start_token_store(data_directory, database)
    assert tokens.find_actor(old_secret, "") is None
    assert tokens.find_actor(read_file_token(data_directory), "127.0.0.1") == MONITOR


def test_load_file_token_unwritable_file_logs_warning(
    data_directory, database, monkeypatch, caplog
):
    def raise_disk_full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(data_directory_module, "write_atomically", raise_disk_full)
    start_token_store(data_directory, database)
    assert "No space left" in caplog.text and list_token_roles(data_directory) == {}


def test_load_file_token_copy_of_other_token_becomes_monitor_token(data_directory, database):
    with database.begin_write() as session:
        secret = create_token(session, "script", "admin")
    data_directory.api_token_path.write_text(secret)
    assert start_token_store(data_directory, database).find_actor(secret, "127.0.0.1") == MONITOR
    assert list_token_roles(data_directory) == {"api-token": "monitor"}


def test_find_actor_unreadable_database_accepts_only_file_token(
    data_directory, database, monkeypatch
):
    monkeypatch.setattr(database, "begin_read", raise_database_unavailable)
    tokens = start_token_store(data_directory, database)
    assert tokens.find_actor(read_file_token(data_directory), "127.0.0.1") == MONITOR
    with pytest.raises(DatabaseUnavailableError):
        tokens.find_actor("another token", "")


def test_delete_token_file_token_stays_revoked_after_restart(data_directory, database):
    tokens = start_token_store(data_directory, database)
    secret = read_file_token(data_directory)
    tokens.delete_token("api-token", ADMIN)
    assert tokens.find_actor(secret, "") is None and not data_directory.api_token_path.exists()
    assert start_token_store(data_directory, database).find_actor(secret, "") is None
    assert list_token_roles(data_directory) == {"api-token": "monitor"}


def test_delete_token_other_token_is_revoked_and_audited(data_directory, database):
    tokens = start_token_store(data_directory, database)
    with database.begin_write() as session:
        secret = create_token(session, "wall", "viewer")
    assert tokens.find_actor(secret, "") == Actor("token:wall", "viewer")
    tokens.delete_token("wall", ADMIN)
    assert tokens.find_actor(secret, "") is None and data_directory.api_token_path.exists()
    audit_rows = query_rows(data_directory.database_path, "SELECT action, subject FROM audit")
    assert audit_rows == [{"action": "removed token", "subject": "wall"}]
    with pytest.raises(NotFoundError, match="wall"):
        tokens.delete_token("wall", ADMIN)
