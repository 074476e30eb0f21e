"""Copying a data directory, whose service may be running, into a verified backup."""

import logging
import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from affray.errors import StorageError
from affray.service.storage.audit import record_command
from affray.service.storage.data_directory import BACKUP_STAGING_NAME, LOCK_NAME, DataDirectory
from affray.service.storage.database import HEAD_REVISION, Database, require_database
from affray.service.storage.database_copy import connect_existing, copy_database
from affray.service.storage.spill import RESERVE_NAME
from affray.utils.formatting import format_count

log = logging.getLogger(__name__)

_FILESYSTEM_NAMES = {"lost+found", "System Volume Information"}
_find_excluded_names = shutil.ignore_patterns(
    "affray.db*", "*.draft", RESERVE_NAME, LOCK_NAME, *_FILESYSTEM_NAMES
)
_CHUNK_BYTES = 2**20
_DELETION_COMMIT_SECONDS = 1.0
"""The longest interval between retention deleting a file and committing the change to its row."""


class _UnreadableFileError(Exception):
    """A failure of the source, as opposed to an `OSError` of the target."""


def create_backup(
    data_directory: DataDirectory, target: Path, *, allow_missing: bool = False
) -> None:
    """Write a complete backup into the new or empty directory `target`, or leave nothing there.

    With `allow_missing`, a missing or unreadable file is logged and is no error.
    """
    if target.resolve().is_relative_to(data_directory.path.resolve()):
        raise StorageError(f"{target} is inside the data directory. Choose a path outside it.")
    require_database(data_directory)
    try:
        with _open_staging_directory(target) as staging:
            # Copy the database first, so that every file that it references already exists.
            _copy_verified_database(data_directory, staging)
            failures = dict(_copy_directory(data_directory.path, staging.path))
            for path in _find_missing_media(data_directory, staging):
                failures.setdefault(path, "the file is missing")
            _report_failures(failures, allow_missing=allow_missing)
            _publish_backup(staging, target)
    except OSError as error:
        raise StorageError(f"Cannot write the backup {target}: {error.strerror}.") from error
    with suppress(PermissionError):  # FAT and some network shares have no owners or modes.
        target.chmod(0o700)
        data_directory.set_owner(target)
    # A full disk is a good reason for a backup, so the audit entry is optional.
    with closing(Database(data_directory.database_path)) as database, suppress(StorageError):
        if database.get_revision() == HEAD_REVISION:
            with database.begin_write() as session:
                record_command(session, "backed up")


@contextmanager
def _open_staging_directory(target: Path) -> Iterator[DataDirectory]:
    """Yield a locked staging directory inside `target`, which may be a mount point."""
    staging_path = target / BACKUP_STAGING_NAME
    for path in {staging_path, *target.parent.glob(f"*/{BACKUP_STAGING_NAME}")}:
        _delete_abandoned_backup(path)
    is_new = not target.exists()
    if not is_new and not (target.is_dir() and _list_names(target) <= _FILESYSTEM_NAMES):
        raise StorageError(f"{target} is not an empty directory. Choose a new or empty directory.")
    target.mkdir(0o700, parents=True, exist_ok=True)
    staging_path.mkdir(0o700)
    try:
        with FileLock(staging_path / LOCK_NAME, mode=0o600):
            yield DataDirectory(staging_path)
    finally:
        shutil.rmtree(staging_path, ignore_errors=True)
        if is_new and not _list_names(target):
            target.rmdir()


def _list_names(directory: Path) -> set[str]:
    return {path.name for path in directory.iterdir()}


def _delete_abandoned_backup(path: Path) -> None:
    """Delete the staging directory `path`, unless a running backup holds its lock."""
    with suppress(Timeout, OSError):
        if path.is_dir() and not path.is_symlink():
            FileLock(path / LOCK_NAME, mode=0o600).acquire(blocking=False).lock.release()
            shutil.rmtree(path)
            log.warning("Deleted %s, which an interrupted backup left", path)


def _copy_verified_database(source: DataDirectory, staging: DataDirectory) -> None:
    try:
        copy_database(source.database_path, staging.database_path)
        with closing(connect_existing(staging.database_path)) as connection:
            (result,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
            if result != "ok":
                raise sqlite3.DatabaseError(result.splitlines()[-1])
        _read_media_names(staging.database_path)
    except sqlite3.OperationalError as error:
        target = staging.path.parent
        raise StorageError(f"Cannot copy {source.database_path} to {target}: {error}.") from error
    except sqlite3.DatabaseError as error:
        raise StorageError(
            f"{source.database_path} is damaged: {error}. No backup was written. "
            "Keep your earlier backups, and restore the newest."
        ) from error


def _copy_directory(source: Path, target: Path) -> Iterator[tuple[Path, str]]:
    """Yield each path that cannot be read, with the cause. A failed write raises `OSError`."""
    try:
        names = _list_names(source)
    except OSError as error:
        yield source, str(error.strerror)
        return
    target.mkdir(0o700, exist_ok=True)
    for name in sorted(names - _find_excluded_names(source, list(names))):
        if (source / name).is_dir():
            yield from _copy_directory(source / name, target / name)
        elif (source / name).is_file():  # Retention may have deleted it since the listing.
            try:
                _copy_file(source / name, target / name)
            except _UnreadableFileError as error:
                (target / name).unlink()
                if (source / name).exists():
                    yield source / name, str(error)


def _copy_file(source: Path, target: Path) -> None:
    target.touch(0o600)
    with target.open("wb") as file:
        file.writelines(_read_chunks(source))
        file.flush()
        os.fsync(file.fileno())  # Some filesystems report a full disk only at this point.
    with suppress(OSError):
        status = source.stat()
        os.utime(target, ns=(status.st_atime_ns, status.st_mtime_ns))


def _read_chunks(path: Path) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            while chunk := file.read(_CHUNK_BYTES):
                yield chunk
    except OSError as error:
        raise _UnreadableFileError(error.strerror) from error


def _read_media_names(database_path: Path) -> set[str]:
    """Return the media file names of finalized incidents. Every revision has these columns."""
    query = "SELECT picture, clip, preview FROM incidents WHERE media_bytes IS NOT NULL"
    with closing(connect_existing(database_path)) as connection:
        return {name for row in connection.execute(query) for name in row if name}


def _find_missing_media(source: DataDirectory, staging: DataDirectory) -> list[Path]:
    """Return the files that `staging` references but lacks, unless retention has deleted them."""
    names = {
        name
        for name in _read_media_names(staging.database_path)
        if not (staging.media_directory / name).exists()
    }
    if names:
        time.sleep(_DELETION_COMMIT_SECONDS)
        with suppress(sqlite3.Error):
            names &= _read_media_names(source.database_path)
    return [source.media_directory / name for name in sorted(names)]


def _report_failures(failures: dict[Path, str], *, allow_missing: bool) -> None:
    if failures and not allow_missing:
        path, cause = next(iter(failures.items()))
        raise StorageError(
            f"No backup was written, because {format_count(len(failures), 'file')} cannot be read, "
            f"such as {path}: {cause}. To back up everything else, add --allow-missing."
        )
    for path, cause in failures.items():
        log.warning("The backup lacks %s: %s", path, cause)


def _publish_backup(staging: DataDirectory, target: Path) -> None:
    """Move `staging` into `target`, the database last, so that it marks a complete backup."""
    names = sorted(_list_names(staging.path) - {LOCK_NAME, staging.database_path.name})
    try:
        for name in names:
            (staging.path / name).rename(target / name)
        os.sync()
        staging.database_path.rename(target / staging.database_path.name)
    except BaseException:
        if staging.database_path.exists():
            for name in _list_names(target).intersection(names):
                (target / name).rename(staging.path / name)
        raise
    os.sync()
