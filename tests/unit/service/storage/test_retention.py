import os
import shutil
from contextlib import closing
from datetime import timedelta
from types import SimpleNamespace

import pytest

from affray.service.events import Event
from affray.service.settings.schema import RetentionSettings
from affray.service.storage import incidents, outbox, retention, retention_clock
from affray.service.storage.audit import Actor
from affray.service.storage.backup import create_backup
from affray.service.storage.data_directory import DataDirectory
from affray.service.storage.database import Database
from affray.service.storage.database_copy import copy_database
from affray.service.storage.tables import AuditRow
from affray.utils.time import get_utc_now
from tests.support.storage import add_incident, get_clip_ids, get_incident_ids, query_rows

YEAR_DAYS = 365


class SimulatedSite:
    """A retention worker under a system clock and a monotonic clock that the test sets."""

    def __init__(self, directory, database):
        self.directory, self.database = directory, database
        self.system_time, self.monotonic_time = get_utc_now(), 0.0
        self.restart_service()

    def restart_service(self, step_days=0, **settings):
        self.system_time += timedelta(days=step_days)
        self.monotonic_time = 0.0
        self.worker = retention.RetentionWorker(
            self.directory, self.database, RetentionSettings(**settings)
        )

    def run_days(self, days):
        """Advance both clocks by `days`, and return the ids of the remaining clips."""
        self.worker.apply_retention()
        for _ in range(2):
            self.system_time += timedelta(days=days / 2)
            self.monotonic_time += days / 2 * 86400
            self.worker.apply_retention()
        return get_clip_ids(self.directory)

    def add_incident(self, incident_id, **columns):
        add_incident(
            self.directory, self.database, incident_id, current_time=self.system_time, **columns
        )


@pytest.fixture
def site(data_directory, database, monkeypatch, caplog):
    site = SimulatedSite(data_directory, database)
    monkeypatch.setattr(
        retention_clock, "time", SimpleNamespace(monotonic=lambda: site.monotonic_time)
    )
    for module in (retention, retention_clock):
        monkeypatch.setattr(module, "get_utc_now", lambda: site.system_time)
    set_free_bytes(monkeypatch, 5e10)
    yield site
    messages = [record.getMessage() for record in caplog.get_records("call")]
    assert not [message for message in messages if "Retention cannot" in message]


def set_free_bytes(monkeypatch, free_bytes):
    monkeypatch.setattr(
        shutil, "disk_usage", lambda _: SimpleNamespace(total=1e11, free=free_bytes)
    )


def test_retention_expired_incidents_deletes_only_unprotected(site):
    protected = {
        "kept": {"keep": True, "verdict": "false_alarm"},
        "fight": {"verdict": "fight"},
        "noted": {"note": "Ask the guard"},
        "uploaded": {"origin": "uploaded"},
        "marked": {"origin": "marked"},
        "open": {"ended_by": None},
    }
    unprotected = {"plain": {}, "false": {"verdict": "false_alarm", "note": "A cleaner"}}
    for incident_id, columns in (protected | unprotected).items():
        site.add_incident(incident_id, **columns)
    assert site.run_days(29.9) == {*protected, *unprotected}
    assert site.run_days(0.2) == get_incident_ids(site.directory) == set(protected)


def test_retention_withdrawn_fight_verdict_restarts_retention_period(site):
    site.add_incident("a", verdict="fight")
    site.run_days(100)
    with site.database.begin_write() as session:
        incidents.update_incident(session, "a", verdict="false_alarm")
    assert site.run_days(29) == {"a"}
    assert site.run_days(2) == set()


@pytest.mark.parametrize("step_days", [YEAR_DAYS, -YEAR_DAYS, -57 * YEAR_DAYS])
@pytest.mark.parametrize("is_corrected_while_running", [False, True])
def test_retention_wrong_clock_over_restarts_keeps_full_retention(
    site, step_days, is_corrected_while_running
):
    site.add_incident("before")
    site.run_days(1)
    site.restart_service(step_days)
    for _ in range(4):
        site.run_days(0.5)
        site.restart_service()
    site.add_incident("during")
    site.run_days(0.5)
    site.system_time -= timedelta(days=step_days)
    if not is_corrected_while_running:
        site.restart_service()
    assert site.run_days(26) == {"before", "during"}
    assert site.run_days(1) == {"during"}
    assert site.run_days(4) == set()


def test_retention_clock_behind_for_months_still_deletes_on_time(site):
    site.run_days(1)
    site.restart_service(-YEAR_DAYS)
    site.add_incident("first")
    assert site.run_days(29) == {"first"}
    site.add_incident("second")
    assert site.run_days(2) == {"second"}
    site.restart_service(YEAR_DAYS)
    assert site.run_days(27) == {"second"}


@pytest.mark.parametrize(
    ("step_days", "is_restarted"), [(YEAR_DAYS, False), (57 * YEAR_DAYS, True)]
)
def test_retention_clock_behind_at_first_start_keeps_full_retention(site, step_days, is_restarted):
    site.restart_service(-step_days)
    site.add_incident("a")
    site.run_days(1)
    site.system_time += timedelta(days=step_days)
    if is_restarted:
        site.restart_service()
    assert site.run_days(28) == {"a"}
    assert site.run_days(2) == set()


def test_retention_clock_ahead_at_first_sweep_deletes_nothing(site):
    site.add_incident("a")
    site.restart_service(YEAR_DAYS)
    assert site.run_days(2.9) == {"a"}


def test_retention_real_downtime_counts_after_three_days_of_running(site):
    site.add_incident("before")
    site.run_days(1)
    site.restart_service(60)
    site.add_incident("after")
    assert site.run_days(2) == {"before", "after"}
    site.restart_service()
    assert site.run_days(1.1) == {"after"}
    assert site.run_days(26) == {"after"}
    assert site.run_days(1) == set()


def test_retention_site_off_every_night_deletes_within_three_running_days(site):
    site.add_incident("a")
    remaining_by_day = []
    for _ in range(35):
        remaining_by_day.append(site.run_days(0.5))
        site.restart_service(0.5)
    assert remaining_by_day[29] == {"a"} and remaining_by_day[-1] == set()


def test_retention_restored_backup_deletes_nothing_at_start(site, tmp_path, monkeypatch):
    site.add_incident("a")
    site.run_days(1)
    monkeypatch.setattr(os, "sync", lambda: None)  # It would wait for other processes' writes.
    create_backup(site.directory, tmp_path / "backup")
    site.directory = DataDirectory(tmp_path / "backup")
    with closing(Database(site.directory.database_path)) as site.database:
        site.restart_service(90)
        assert site.run_days(2.9) == {"a"}


def test_retention_older_database_keeps_incident_protected_later(site, tmp_path):
    site.add_incident("reviewed later")
    site.add_incident("plain")
    site.run_days(1)
    copy_database(site.directory.database_path, tmp_path / "old.db")
    with site.database.begin_write() as session:
        incidents.update_incident(session, "reviewed later", verdict="fight")
    site.add_incident("newer")
    site.monotonic_time += 30
    site.run_days(1)
    site.database.close()
    shutil.move(tmp_path / "old.db", site.directory.database_path)
    with closing(Database(site.directory.database_path)) as site.database:
        site.restart_service()
        assert site.run_days(100) == {"reviewed later", "newer"}


def test_retention_audit_entry_dated_by_unset_clock_stays(site):
    with site.database.begin_write() as session:
        for age_days in (400, 1, 57 * YEAR_DAYS):
            entry = Actor("a", "admin").build_audit_entry(str(age_days))
            session.add(AuditRow(**entry | {"at": get_utc_now() - timedelta(days=age_days)}))
    site.run_days(1)
    rows = query_rows(site.directory.database_path, "SELECT action FROM audit")
    assert [int(row["action"]) for row in rows] == [1, 57 * YEAR_DAYS]


def test_retention_expired_pending_event_is_kept(data_directory, database):
    event = Event("camera.offline", "a", raised_at=get_utc_now() - timedelta(days=99))
    with database.begin_write() as session:
        outbox.set_targets(session, ["webhook-1"])
        outbox.enqueue_event(session, event, ["webhook-1"])
    retention.RetentionWorker(data_directory, database, RetentionSettings()).apply_retention()
    with database.begin_read() as session:
        assert outbox.list_pending_events(session) == {"webhook-1": [event]}


def test_retention_over_max_gb_deletes_false_alarms_first_and_keeps_rows(site):
    site.add_incident("fight", age_days=5, verdict="fight")
    site.add_incident("older", age_days=4)
    site.add_incident("newer", age_days=3)
    site.add_incident("false", verdict="false_alarm")
    site.restart_service(max_gb=3.5)
    assert site.run_days(0) == {"fight", "older", "newer"}
    site.restart_service(max_gb=2.5)
    assert site.run_days(0) == {"fight", "newer"}
    assert len(get_incident_ids(site.directory)) == 4


def test_retention_protected_files_fill_max_gb_keeps_new_clip(site):
    site.add_incident("fight", verdict="fight", media_bytes=9e9)
    site.add_incident("new")
    site.restart_service(max_gb=5)
    assert site.run_days(0) == {"fight", "new"}


@pytest.mark.parametrize(
    ("free_bytes", "media_bytes", "expected"), [(1.5e9, 1e9, "bc"), (0, 1e6, "abc")]
)
def test_retention_low_disk_deletes_old_clips_only_if_sufficient(
    site, free_bytes, media_bytes, expected, monkeypatch
):
    site.add_incident("a", age_days=3, media_bytes=media_bytes)
    site.add_incident("b", age_days=2, media_bytes=media_bytes)
    site.add_incident("c")
    set_free_bytes(monkeypatch, free_bytes)
    site.worker.apply_retention()
    assert get_clip_ids(site.directory) == set(expected)
