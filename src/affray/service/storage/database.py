"""Opening, checking and migrating the SQLite database."""

import logging
import shutil
import sqlite3
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from affray.errors import StorageError
from affray.service.storage.data_directory import DataDirectory
from affray.service.storage.database_copy import copy_database
from affray.utils.filesystem import open_atomic_path

log = logging.getLogger(__name__)

HEAD_REVISION = "0004"
LOCK_TIMEOUT_SECONDS = 5.0

_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",  # A committed transaction survives a power failure.
    "foreign_keys = ON",
    "journal_size_limit = 8000000",
)


class DatabaseError(StorageError):
    def __init__(self, message: str, cause: str) -> None:
        super().__init__(message)
        self.cause = cause
        """The error without the database's path, for unauthenticated clients."""


class DatabaseUnavailableError(DatabaseError):
    """A possibly temporary error: the disk is full, or the database is locked or missing."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._inode: int | None = None
        # SQLite before 3.51.3 can corrupt a database if one connection commits while another
        # checkpoints. A checkpoint is part of a commit, so this lock serializes the two.
        self._write_lock = threading.Lock()
        self._engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
        event.listen(self._engine, "do_connect", lambda *_: self.check_file())
        event.listen(self._engine, "connect", self._configure_connection)
        event.listen(self._engine, "begin", _begin_transaction)

    @contextmanager
    def begin_read(self) -> Iterator[Session]:
        with self._translate_errors(), Session(self._engine) as session:
            yield session

    @contextmanager
    def begin_write(self, timeout: float = LOCK_TIMEOUT_SECONDS) -> Iterator[Session]:
        """Yield one transaction, after waiting up to `timeout` seconds for the write lock."""
        with self._open_transaction(timeout) as session:
            yield session

    def check_file(self) -> None:
        """Raise `DatabaseUnavailableError` if the file at `path` is not the one that was opened.

        SQLite would otherwise keep writing to a deleted file, or create an empty database.
        """
        with suppress(OSError):
            if self._inode is None or self._inode == self.path.stat().st_ino:
                return
        raise self._create_unavailable_error("the database file was moved, deleted or replaced")

    def check_integrity(self) -> None:
        with self.begin_read() as session:
            result = str(session.scalar(text("PRAGMA quick_check(1)")))
        if result != "ok":
            raise self._create_damage_error(result.splitlines()[-1])

    def get_revision(self) -> str | None:
        """Return the schema's revision, or None for an empty database."""
        with self.begin_read() as session:
            if not session.scalar(text("SELECT 1 FROM sqlite_master WHERE name='alembic_version'")):
                return None
            revision: str | None = session.scalar(text("SELECT version_num FROM alembic_version"))
        return revision

    def is_outdated(self) -> bool:
        revision = self.get_revision() or ""
        if revision > HEAD_REVISION:
            raise StorageError(
                f"A newer Affray wrote {self.path}: its revision is {revision}, and this version "
                f"supports up to {HEAD_REVISION}. Upgrade Affray."
            )
        return revision != HEAD_REVISION

    def upgrade(self) -> None:
        """Copy an outdated database, and migrate it. The caller holds the data directory's lock."""
        if not self.is_outdated():
            return
        if revision := self.get_revision():
            copy_path = self.path.with_name(f"{self.path.name}.revision-{revision}")
            if shutil.disk_usage(self.path).free < 2 * self.path.stat().st_size:
                raise self._create_unavailable_error(
                    "there is no disk space for a copy before the upgrade"
                )
            with self._translate_errors(), open_atomic_path(copy_path) as temporary_path:
                copy_database(self.path, temporary_path)
            log.info("Upgrading the database. For a rollback, its copy is %s", copy_path)
        self._run_migrations()

    def close(self) -> None:
        self._engine.dispose()

    def _run_migrations(self) -> None:
        """Migrate in one transaction, so that a crash leaves the old schema intact."""
        from alembic import command
        from alembic.config import Config
        from alembic.util import CommandError

        config = Config()
        config.set_main_option("script_location", "affray.service.storage:migrations")
        violation_query = text("PRAGMA foreign_key_check")
        with self._open_transaction(LOCK_TIMEOUT_SECONDS, is_migration=True) as session:
            violation_count = len(session.execute(violation_query).all())
            config.attributes["connection"] = session.connection()
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise self._create_damage_error("its revision is unknown") from error
            if len(session.execute(violation_query).all()) > violation_count:
                raise StorageError(
                    f"Upgrading {self.path} violated a foreign key, and was rolled back."
                )

    @contextmanager
    def _open_transaction(self, timeout: float, *, is_migration: bool = False) -> Iterator[Session]:
        self.check_file()
        engine = self._engine.execution_options(write_timeout=timeout, is_migration=is_migration)
        if not self._write_lock.acquire(timeout=timeout):
            raise self._create_unavailable_error("database is locked")
        try:
            with (
                self._translate_errors(),
                Session(engine, expire_on_commit=False) as session,
                session.begin(),
            ):
                yield session
        finally:
            self._write_lock.release()

    def _configure_connection(self, connection: sqlite3.Connection, _record: Any) -> None:
        # By default, Python's driver runs schema changes outside any transaction.
        connection.isolation_level = None
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
        self._inode = self.path.stat().st_ino

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            if isinstance(cause, sqlite3.OperationalError):
                raise self._create_unavailable_error(str(cause)) from error
            raise self._create_damage_error(str(cause)) from error

    def _create_unavailable_error(self, cause: str) -> DatabaseUnavailableError:
        return DatabaseUnavailableError(f"Cannot use {self.path}: {cause}.", cause)

    def _create_damage_error(self, cause: str) -> DatabaseError:
        return DatabaseError(
            f"{self.path} is damaged: {cause}. Restore a backup, or move the file elsewhere. "
            "Snapshots and clips are kept in either case.",
            f"the database is damaged ({cause})",
        )


class _UnmigratedDatabase(Database):
    """An outdated or unopenable database: reads use a migrated copy, and writes the real file."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._copy: Database | None = None
        self._cleanup = ExitStack()

    @contextmanager
    def begin_read(self) -> Iterator[Session]:
        if self._copy is None:
            directory = self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix="affray-"))
            copy_path = Path(directory, self.path.name)
            with self._translate_errors():
                copy_database(self.path, copy_path)
            copy = self._cleanup.enter_context(closing(Database(copy_path)))
            if copy.is_outdated():
                copy._run_migrations()
            self._copy = copy
        with self._copy.begin_read() as session:
            yield session

    @contextmanager
    def begin_write(self, timeout: float = LOCK_TIMEOUT_SECONDS) -> Iterator[Session]:
        try:
            with super().begin_write(timeout) as session:
                yield session
        except DatabaseUnavailableError as error:
            if not error.cause.startswith(("no such ", "table ")):
                raise
            raise StorageError(
                f"{self.path} is from an older Affray, and only `affray watch` upgrades it. "
                "Restart the service, and then run this command again."
            ) from error

    def close(self) -> None:
        self._cleanup.close()
        super().close()


def require_database(data_directory: DataDirectory) -> None:
    path = data_directory.database_path
    if not path.is_file():
        raise StorageError(
            f"{data_directory.path} has no {path.name}. "
            "Specify the data directory of `affray watch`."
        )
    if not path.stat().st_size:
        raise StorageError(f"{path} is empty. Restore a backup.")


@contextmanager
def open_database(data_directory: DataDirectory) -> Iterator[Database]:
    """Open the database for a command, without migrating it. Its service may be running."""
    require_database(data_directory)
    is_current = False
    with (
        closing(Database(data_directory.database_path)) as database,
        suppress(DatabaseUnavailableError),
    ):
        is_current = not database.is_outdated()
    database_class = Database if is_current else _UnmigratedDatabase
    with closing(database_class(data_directory.database_path)) as database:
        yield database


def _begin_transaction(connection: Connection) -> None:
    options = connection.get_execution_options()
    if options.get("is_migration"):
        # Alembic alters a table by dropping and recreating it, which would cascade to its children.
        connection.detach()
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
    timeout = options.get("write_timeout")
    connection.exec_driver_sql(
        f"PRAGMA busy_timeout = {(timeout or LOCK_TIMEOUT_SECONDS) * 1000:.0f}"
    )
    connection.exec_driver_sql("BEGIN IMMEDIATE" if timeout else "BEGIN")
