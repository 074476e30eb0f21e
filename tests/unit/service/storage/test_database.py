import sqlite3
from contextlib import closing

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import event

from affray.errors import StorageError
from affray.service.storage import migrations
from affray.service.storage.data_directory import DataDirectory
from affray.service.storage.database import HEAD_REVISION, Database
from affray.service.storage.tables import Base
from tests.support.storage import dump_database, load_released_database, query_rows


@pytest.fixture
def data_directory(tmp_path):
    """Return a data directory whose name has characters that are special in a database URL."""
    directory = DataDirectory(tmp_path / "data %?#")
    directory.create_layout()
    return directory


def test_head_revision_matches_newest_migration():
    assert ScriptDirectory(next(iter(migrations.__path__))).get_current_head() == HEAD_REVISION


def test_upgrade_empty_database_matches_table_classes(database):
    with database.begin_read() as session:
        context = MigrationContext.configure(session.connection())
        assert compare_metadata(context, Base.metadata) == []


def test_upgrade_interrupted_migration_leaves_no_tables(data_directory):
    def interrupt_migration(connection, cursor, statement, *_):
        if "CREATE TABLE outbox" in statement:
            raise KeyboardInterrupt

    with closing(Database(data_directory.database_path)) as database:
        event.listen(database._engine, "before_cursor_execute", interrupt_migration)
        with pytest.raises(KeyboardInterrupt):
            database.upgrade()
    assert query_rows(data_directory.database_path, "SELECT name FROM sqlite_master") == []


def test_upgrade_newer_revision_is_rejected(database):
    with closing(sqlite3.connect(database.path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match=r"newer Affray.*revision is 9999"):
        database.upgrade()


def test_upgrade_invalid_file_is_rejected(tmp_path):
    (tmp_path / "invalid.db").write_text("text" * 999)
    with pytest.raises(StorageError, match="damaged"):
        Database(tmp_path / "invalid.db").upgrade()


@pytest.mark.parametrize(("revision", "expected_row_count"), [("0001", 5), ("0002", 13)])
def test_upgrade_released_database_keeps_every_row_and_a_copy(
    data_directory, revision, expected_row_count
):
    load_released_database(data_directory, revision)
    path = data_directory.database_path
    original_dump = dump_database(path)
    schema_rows = query_rows(path, "SELECT DISTINCT tbl_name FROM sqlite_master")
    tables = {row["tbl_name"] for row in schema_rows} - {"alembic_version"}

    def read_all_rows():
        return [row for table in tables for row in query_rows(path, f"SELECT * FROM {table}")]

    original_rows = read_all_rows()
    with closing(Database(path)) as database:
        database.upgrade()
        assert database.get_revision() == HEAD_REVISION
    assert len(original_rows) == expected_row_count
    for original_row, migrated_row in zip(original_rows, read_all_rows(), strict=True):
        assert original_row.items() <= migrated_row.items()
    assert dump_database(data_directory.path / f"affray.db.revision-{revision}") == original_dump


def test_upgrade_recreated_parent_table_keeps_child_rows(data_directory, monkeypatch):
    def recreate_events(config, _revision):
        execute = config.attributes["connection"].exec_driver_sql
        execute("CREATE TABLE copied AS SELECT * FROM events")
        definition = execute("SELECT sql FROM sqlite_master WHERE name = 'events'").scalar()
        for statement in (
            "DROP TABLE events",
            definition,
            "INSERT INTO events SELECT * FROM copied",
        ):
            execute(statement)

    load_released_database(data_directory, "0002")
    monkeypatch.setattr(command, "upgrade", recreate_events)
    with closing(Database(data_directory.database_path)) as database:
        database.upgrade()
        with database.begin_write() as session:
            assert session.connection().exec_driver_sql("PRAGMA foreign_keys").scalar() == 1
    assert len(query_rows(data_directory.database_path, "SELECT * FROM outbox")) == 1
