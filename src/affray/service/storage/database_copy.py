"""Copying a SQLite database of any revision, unchanged."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path


def connect_existing(path: Path) -> sqlite3.Connection:
    """Connect to the database at `path` without creating it."""
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True)


def copy_database(source: Path, target: Path) -> None:
    """Write a consistent copy of `source`, which may be in use, to the single file `target`."""
    target.touch(0o600)
    with closing(connect_existing(source)) as source_connection:
        try:
            source_connection.execute("SELECT 1 FROM sqlite_master").fetchall()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise
        else:
            with closing(sqlite3.connect(target)) as target_connection:
                source_connection.backup(target_connection)
            return
    _copy_closed_database(source, target)


def _copy_closed_database(source: Path, target: Path) -> None:
    """Copy the files of `source`, which SQLite cannot open on a full or read-only disk.

    It fails to create its shared memory file. That file would exist if another process had the
    database open, so a file copy is safe.
    """
    target_paths = {Path(f"{source}{suffix}"): Path(f"{target}{suffix}") for suffix in ("", "-wal")}

    def get_modification_times() -> dict[Path, int]:
        return {path: path.stat().st_mtime_ns for path in target_paths if path.exists()}

    modification_times = get_modification_times()
    for path in modification_times:
        shutil.copyfile(path, target_paths[path])
    if get_modification_times() != modification_times:
        raise sqlite3.OperationalError("the database changed during the copy")
    with closing(sqlite3.connect(target)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
