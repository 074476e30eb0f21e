"""Functions that fill, inspect and damage a data directory."""

import sqlite3
from contextlib import closing
from datetime import timedelta

from affray.service.storage import incidents
from affray.utils.time import generate_id, get_utc_now
from tests.support.paths import RELEASED_DIRECTORY


def make_incident_columns(age_days=0, current_time=None, **overrides):
    """Return the required columns of an open incident that started `age_days` ago."""
    start = (current_time or get_utc_now()) - timedelta(days=age_days)
    times = dict.fromkeys(["started_at", "peak_at", "ended_at"], start)
    lists = {"box": [0, 0, 1, 1], "scores": [], "tracks": []}
    scalars = {"camera": "a", "label": "fight", "score": 1, "threshold": 0.5, "model": "m"}
    return {"id": generate_id(), "announced": True, **times, **lists, **scalars, **overrides}


def add_incident(directory, database, incident_id, **overrides):
    """Store a finished incident with a clip that counts as 1 GB."""
    defaults = {"clip": f"{incident_id}.mp4", "media_bytes": 10**9, "ended_by": "calm"}
    with database.begin_write() as session:
        columns = make_incident_columns(id=incident_id, **defaults | overrides)
        incidents.save_incident(session, incident_id, columns)
    (directory.media_directory / f"{incident_id}.mp4").write_bytes(incident_id.encode())


def query_rows(database_path, statement):
    with closing(sqlite3.connect(database_path)) as connection:
        connection.row_factory = sqlite3.Row
        return [dict(row) for row in connection.execute(statement)]


def get_incident_ids(directory):
    return {row["id"] for row in query_rows(directory.database_path, "SELECT id FROM incidents")}


def get_clip_ids(directory):
    return {path.stem for path in directory.media_directory.glob("*.mp4")}


def load_released_database(directory, revision):
    script = (RELEASED_DIRECTORY / f"database-{revision}.sql").read_text()
    with closing(sqlite3.connect(directory.database_path)) as connection:
        connection.executescript(script)
        connection.execute("PRAGMA journal_mode = WAL")


def dump_database(database_path):
    with closing(sqlite3.connect(database_path)) as connection:
        return list(connection.iterdump())


def damage_table(database_path, table):
    """Zero the table's root page. Every other connection must be closed."""
    (row,) = query_rows(database_path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    with database_path.open("r+b") as file:
        file.seek((row["rootpage"] - 1) * 4096)
        file.write(bytes(4096))
