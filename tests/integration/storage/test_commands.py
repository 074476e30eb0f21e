"""Commands on the database of an earlier release, which only `affray watch` may migrate."""

import json

import pytest

from tests.support.storage import dump_database, load_released_database, query_rows


@pytest.mark.parametrize("revision", ["0001", "0002"])
def test_commands_released_database_read_without_migrating(
    data_directory, revision, run_cli, tmp_path
):
    load_released_database(data_directory, revision)
    original_dump = dump_database(data_directory.database_path)
    result = run_cli("incidents", data_directory.path, "--json")
    assert json.loads(result.stdout)["origin"] == "detected"
    assert run_cli("backup", data_directory.path, "backup").returncode == 0
    assert dump_database(data_directory.database_path) == original_dump
    assert dump_database(tmp_path / "backup/affray.db") == original_dump


def test_commands_revision_0002_write_without_migrating(data_directory, run_cli):
    load_released_database(data_directory, "0002")
    assert run_cli("incidents", data_directory.path, "--release", "a" * 32).returncode == 0
    assert run_cli("password", data_directory.path).returncode == 0
    query = "SELECT keep, version_num FROM incidents, alembic_version"
    assert query_rows(data_directory.database_path, query) == [{"keep": 0, "version_num": "0002"}]
    assert data_directory.get_password_path("admin").exists()


def test_password_revision_0001_fails_and_changes_nothing(data_directory, run_cli):
    load_released_database(data_directory, "0001")
    original_dump = dump_database(data_directory.database_path)
    result = run_cli("password", data_directory.path)
    assert result.returncode == 2
    assert "only `affray watch` upgrades" in " ".join(result.stderr.split())
    assert dump_database(data_directory.database_path) == original_dump
