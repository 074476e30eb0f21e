"""`Store` with a damaged, locked, moved or deleted database."""

import logging
import os
import sqlite3
from contextlib import closing, contextmanager

import pytest

from affray.errors import StorageError
from affray.service.events import Event
from affray.service.settings.schema import RetentionSettings
from affray.service.storage import writer as writer_module
from affray.service.storage.audit import Actor
from affray.service.storage.store import Store
from affray.service.storage.tables import AuditRow
from tests.support.storage import (
    add_incident,
    damage_table,
    get_incident_ids,
    make_incident_columns,
    query_rows,
)


@pytest.fixture(autouse=True)
def shorten_timeouts(monkeypatch):
    for name in ("_WRITE_TIMEOUT_SECONDS", "LOCK_TIMEOUT_SECONDS"):
        monkeypatch.setattr(writer_module, name, 0.1)


@contextmanager
def run_store(directory):
    """Yield a started store, and the list of the events that it sends."""
    sent_events = []
    store = Store(directory, RetentionSettings(), lambda _, events: sent_events.extend(events))
    with closing(store):
        store.start(["webhook-1"])
        try:
            yield store, sent_events
        finally:
            store.drain_events(1)


def emit_incident(store):
    columns = make_incident_columns(ended_by="calm")
    event = Event("camera.offline", "a", incident_id=columns["id"])
    store.writer.save_incident(columns["id"], columns, event)
    store.writer.flush()
    return event


def test_store_start_damaged_audit_table_is_rejected(data_directory, database):
    database.close()
    damage_table(data_directory.database_path, "audit")
    with pytest.raises(StorageError, match="is damaged"):
        Store(data_directory, RetentionSettings(), print).start([])


@pytest.mark.parametrize("table", ["audit", "events"])
def test_writer_table_damaged_while_running_still_stores_incidents(data_directory, table):
    with run_store(data_directory) as (store, sent_events):
        store.retention_worker.close()
        store.database.close()
        damage_table(data_directory.database_path, table)
        store.writer.append_row(AuditRow, **Actor("a", "admin").build_audit_entry("viewed"))
        events = [emit_incident(store) for _ in range(2)]
        assert sent_events == events
        assert get_incident_ids(data_directory) == {event.incident_id for event in events}
        assert "damaged" in store.get_error() and str(data_directory.path) not in store.get_error()


def test_writer_stop_while_locked_stores_records_at_next_start(data_directory, database):
    with closing(sqlite3.connect(data_directory.database_path)) as other_connection:
        with run_store(data_directory) as (store, sent_events):
            store.retention_worker.close()
            other_connection.execute("BEGIN IMMEDIATE")
            delivered_event, pending_event = emit_incident(store), emit_incident(store)
            store.writer.mark_delivered("webhook-1", delivered_event)
            store.writer.append_row(AuditRow, **Actor("a", "admin").build_audit_entry("viewed"))
            assert sent_events == [delivered_event, pending_event] and "locked" in store.get_error()
            assert store.writer.is_outbox_stale()
        assert get_incident_ids(data_directory) == set()
    with run_store(data_directory) as (store, sent_events):
        assert sent_events == [pending_event]
    assert get_incident_ids(data_directory) == {
        delivered_event.incident_id,
        pending_event.incident_id,
    }
    assert len(query_rows(data_directory.database_path, "SELECT * FROM audit")) == 1
    assert not list(data_directory.path.glob("unsaved-*"))


def test_store_directory_renamed_alerts_from_memory_and_recovers(data_directory, tmp_path):
    with run_store(data_directory) as (store, sent_events):
        data_directory.path.rename(tmp_path / "moved")
        event = emit_incident(store)
        assert sent_events == [event] and "moved" in store.get_error()
        assert not data_directory.has_free_space()
        (tmp_path / "moved").rename(data_directory.path)
    assert get_incident_ids(data_directory) == {event.incident_id}


def test_store_database_deleted_while_running_keeps_new_records(data_directory):
    with run_store(data_directory) as (store, _):
        for path in data_directory.path.glob("affray.db*"):
            path.unlink()
        event = emit_incident(store)
        assert "deleted" in store.get_error()
    with run_store(data_directory):
        assert get_incident_ids(data_directory) == {event.incident_id}


def test_writer_stop_without_data_directory_logs_records(data_directory, tmp_path, caplog):
    with run_store(data_directory) as (store, _):
        data_directory.path.rename(tmp_path / "moved")
        event = emit_incident(store)
    assert f'Not stored in incidents: ["{event.incident_id}"' in caplog.text


def test_store_start_clip_missing_and_returned_updates_record(
    data_directory, database, short_video, caplog
):
    add_incident(data_directory, database, "a")
    (data_directory.media_directory / "a.mp4").unlink()
    for expected_clip in (None, "a.mp4"):
        with run_store(data_directory) as (store, _):
            store.media_finalizer.close(30)
        rows = query_rows(data_directory.database_path, "SELECT clip FROM incidents")
        assert rows == [{"clip": expected_clip}]
        (data_directory.media_directory / "a.mp4").write_bytes(short_video.read_bytes())
    assert caplog.text.count("Incident a is missing a.mp4") == 1


@pytest.mark.parametrize("is_empty", [False, True])
def test_store_start_lost_database_keeps_media_and_deletes_temporary_files(
    data_directory, is_empty, caplog
):
    caplog.set_level(logging.INFO)
    if is_empty:
        data_directory.database_path.touch()
    for name in ("evidence.mp4", "upload.draft"):
        (data_directory.media_directory / name).write_bytes(b"video")
        os.utime(data_directory.media_directory / name, (0, 0))
    with closing(Store(data_directory, RetentionSettings(), print)) as store:
        store.start([])
        store.retention_worker.close()
        store.retention_worker.apply_retention()
        store.drain_events(1)
    assert [path.name for path in data_directory.media_directory.iterdir()] == ["evidence.mp4"]
    for expected in ("is missing or empty", "such as evidence.mp4", "upload.draft"):
        assert expected in caplog.text
