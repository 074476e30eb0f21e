import errno
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from filelock import FileLock

from affray.errors import StorageError
from affray.service.storage import backup, database_copy
from affray.service.storage.backup import create_backup
from affray.service.storage.data_directory import BACKUP_STAGING_NAME, DataDirectory
from tests.support.storage import (
    add_incident,
    damage_table,
    get_clip_ids,
    get_incident_ids,
    query_rows,
)


@pytest.fixture
def source(data_directory, database, monkeypatch):
    monkeypatch.setattr(backup, "_DELETION_COMMIT_SECONDS", 0)
    monkeypatch.setattr(os, "sync", lambda: None)  # It would wait for other processes' writes.
    for incident_id in "ab":
        add_incident(data_directory, database, incident_id)
    database.close()
    return data_directory


@pytest.fixture
def target(tmp_path):
    return tmp_path / "backups" / "monday"


def test_create_backup_existing_empty_target_keeps_its_inode(source, target):
    (target / "lost+found").mkdir(parents=True)
    inode = target.stat().st_ino
    create_backup(source, target)
    assert target.stat().st_ino == inode
    assert {path.name for path in target.iterdir()} == {"affray.db", "incidents", "lost+found"}
    backup_directory = DataDirectory(target)
    assert get_clip_ids(backup_directory) == get_incident_ids(backup_directory) == {"a", "b"}
    with pytest.raises(StorageError, match="not an empty directory"):
        create_backup(source, target)


@pytest.mark.parametrize("table", ["incidents", "audit", "ix_incidents_started_at"])
def test_create_backup_damaged_database_fails_and_leaves_nothing(source, target, table):
    damage_table(source.database_path, table)
    with pytest.raises(StorageError, match="is damaged"):
        create_backup(source, target)
    assert not target.exists()


def test_create_backup_empty_database_fails(data_directory, target):
    data_directory.database_path.touch()
    with pytest.raises(StorageError, match="is empty"):
        create_backup(data_directory, target)


@pytest.mark.parametrize("is_missing", [True, False])
def test_create_backup_missing_or_unreadable_clip_fails_unless_allowed(
    source, target, is_missing, monkeypatch, caplog
):
    open_path = Path.open

    def open_with_error(path, *arguments, **options):
        if path == source.media_directory / "a.mp4":
            raise OSError(errno.EIO, "Input/output error")
        return open_path(path, *arguments, **options)

    if is_missing:
        (source.media_directory / "a.mp4").unlink()
    monkeypatch.setattr(Path, "open", open_with_error)
    with pytest.raises(StorageError, match=r"1 file cannot be read.*a\.mp4"):
        create_backup(source, target)
    assert not target.exists()
    create_backup(source, target, allow_missing=True)
    assert get_clip_ids(DataDirectory(target)) == {"b"} and "a.mp4" in caplog.text


def test_create_backup_clip_deleted_by_retention_meanwhile_succeeds(source, target, monkeypatch):
    def copy_and_delete(source_path, target_path):
        database_copy.copy_database(source_path, target_path)
        (source.media_directory / "a.mp4").unlink()
        with closing(sqlite3.connect(source_path)) as connection, connection:
            connection.execute("DELETE FROM incidents WHERE id = 'a'")

    monkeypatch.setattr(backup, "copy_database", copy_and_delete)
    create_backup(source, target)
    assert get_clip_ids(DataDirectory(target)) == {"b"}


def test_create_backup_full_target_fails_in_one_line(source, target, monkeypatch):
    def raise_disk_full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", raise_disk_full)
    with pytest.raises(
        StorageError, match=r"^Cannot write the backup .*No space left on device\.$"
    ):
        create_backup(source, target)
    assert not target.exists()


def test_copy_database_unopenable_source_includes_write_ahead_log(source, tmp_path, monkeypatch):
    with closing(sqlite3.connect(source.database_path)) as writer:
        writer.execute("DELETE FROM incidents WHERE id = 'a'")
        writer.commit()
        # This VFS has no shared memory, which is how SQLite fails on a full disk.
        uri = f"{source.database_path.as_uri()}?vfs=unix-none"
        monkeypatch.setattr(
            database_copy, "connect_existing", lambda _: sqlite3.connect(uri, uri=True)
        )
        database_copy.copy_database(source.database_path, tmp_path / "copy.db")
    assert query_rows(tmp_path / "copy.db", "SELECT id FROM incidents") == [{"id": "b"}]


def test_create_backup_interrupted_backups_deletes_only_unlocked_directories(source, target):
    names = "monday", "sunday", "running"
    staging_paths = [target.with_name(name) / BACKUP_STAGING_NAME for name in names]
    for path in staging_paths:
        (path / "incidents").mkdir(parents=True)
    with pytest.raises(StorageError, match="unfinished backup"):
        DataDirectory(target).create_layout()
    with FileLock(staging_paths[2] / "lock"):
        create_backup(source, target)
    assert [path.exists() for path in staging_paths] == [False, False, True]


def test_backup_command_sigterm_leaves_nothing(source, target):
    script = (
        "import os, signal; from affray.cli.main import main; "
        "os.fsync = lambda _: signal.raise_signal(signal.SIGTERM); main()"
    )
    result = subprocess.run([sys.executable, "-c", script, "backup", source.path, target])
    assert result.returncode == 128 + signal.SIGTERM and not target.exists()
