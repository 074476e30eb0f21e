"""Deleting expired incidents and logs, and the least valuable files when disk space is short."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from sqlalchemy import delete, exists, func, select, update

from affray.errors import StorageError
from affray.service.settings.schema import RetentionSettings
from affray.service.storage import rejected_candidates
from affray.service.storage.data_directory import DataDirectory
from affray.service.storage.database import Database
from affray.service.storage.incidents import IS_PROTECTED
from affray.service.storage.media import NO_MEDIA_COLUMNS, delete_media_files
from affray.service.storage.reconciliation import ProtectedIncidentFile
from affray.service.storage.retention_clock import DAY_SECONDS, RetentionClock
from affray.service.storage.tables import (
    AuditRow,
    EventRow,
    IncidentRow,
    OutboxRow,
    ScoresRow,
    TargetRow,
)
from affray.utils.formatting import format_count
from affray.utils.time import get_utc_now

log = logging.getLogger(__name__)

_RETENTION_INTERVAL_SECONDS = 30.0
_BATCH_SIZE = 200
"""The number of incidents in one transaction, which delays any concurrent alert."""
_CLOCK_CONFIRMATION_DAYS = 3.0
_EXTRA_AUDIT_RETENTION = timedelta(days=365)
_MIN_UNPROTECTED_FRACTION = 0.25
"""The fraction of `max_gb` that is reserved for unprotected files.

Otherwise protected files could fill the quota, and every new clip would be deleted.
"""

_IS_DELETABLE = ~IS_PROTECTED & IncidentRow.ended_by.is_not(None)
_IS_FALSE_ALARM = IncidentRow.verdict.is_not_distinct_from("false_alarm")


class RetentionWorker:
    def __init__(
        self, data_directory: DataDirectory, database: Database, settings: RetentionSettings
    ) -> None:
        self.settings = settings
        self._data_directory, self._database = data_directory, database
        self._clock = RetentionClock(database)
        self._protected_file = ProtectedIncidentFile(data_directory, database)
        self._is_protection_restored = False
        self._last_errors: dict[str, str] = {}
        self._stop_event = threading.Event()
        self._thread = threading.Thread(
            target=self._run_retention_loop, name="retention", daemon=True
        )

    def start(self) -> None:
        """Call this before any camera starts: the clock may be initialized from the newest row."""
        self._update_clock()
        self._thread.start()

    def close(self) -> None:
        self._stop_event.set()
        self._thread.join()

    def apply_retention(self) -> None:
        """Run each step even if another fails, since on a full disk only deletion can succeed."""
        self._update_clock()
        if not self._is_protection_restored:
            return
        trusted_time = self._clock.get_time()
        if trusted_time is not None:
            cutoff = trusted_time - self.settings.days * DAY_SECONDS
            with self._log_failure("delete expired incidents"):
                while self._delete_incidents(cutoff) and not self._stop_event.is_set():
                    pass
            with self._log_failure("delete expired logs"):
                self._delete_logs(min(datetime.fromtimestamp(trusted_time, UTC), get_utc_now()))
        with self._log_failure("free disk space"):
            excess_bytes = self._compute_excess_bytes(trusted_time or 0.0)
            while excess_bytes > 0 and (freed_bytes := self._delete_media(excess_bytes)):
                excess_bytes -= freed_bytes

    def _run_retention_loop(self) -> None:
        while not self._stop_event.is_set():
            self.apply_retention()
            self._stop_event.wait(_RETENTION_INTERVAL_SECONDS)
        self._update_clock()

    @contextmanager
    def _log_failure(self, action: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # No failure may end the retention thread.
            if self._last_errors.get(action) != str(error):
                is_unexpected = not isinstance(error, StorageError | OSError)
                log.warning("Retention cannot %s: %s", action, error, exc_info=is_unexpected)
            self._last_errors[action] = str(error)
        else:
            self._last_errors.pop(action, None)

    def _update_clock(self) -> None:
        with self._log_failure("store its state"):
            if not self._is_protection_restored:
                self._protected_file.restore_protection()
                self._is_protection_restored = True
            self._clock.update_time(min(_CLOCK_CONFIRMATION_DAYS, self.settings.days) * DAY_SECONDS)
            self._protected_file.save_ids()

    def _delete_incidents(self, cutoff: float) -> int:
        """Delete one batch of the incidents retained from before `cutoff`. Return its size."""
        query = select(IncidentRow.id).where(_IS_DELETABLE, IncidentRow.retained_from < cutoff)
        with self._database.begin_write() as session:
            incident_ids = session.scalars(query.limit(_BATCH_SIZE)).all()
            # Deleting the files first works on a full disk. The write lock excludes a new `keep`.
            for incident_id in incident_ids:
                delete_media_files(self._data_directory, incident_id)
            session.execute(delete(IncidentRow).where(IncidentRow.id.in_(incident_ids)))
        if incident_ids:
            log.info(
                "Deleted %s older than %g days",
                format_count(len(incident_ids), "incident"),
                self.settings.days,
            )
        return len(incident_ids)

    def _delete_logs(self, current_time: datetime) -> None:
        cutoff = current_time - timedelta(days=self.settings.days)
        is_pending = exists().where(
            OutboxRow.event_id == EventRow.id, OutboxRow.target == TargetRow.key
        )
        with self._database.begin_write() as session:
            session.execute(delete(EventRow).where(EventRow.raised_at < cutoff, ~is_pending))
            session.execute(delete(ScoresRow).where(ScoresRow.started_at < cutoff))
            rejected_candidates.delete_expired_candidates(session, cutoff)
        # An audit entry that follows an unexpired one was dated by a clock that was behind.
        audit_cutoff = cutoff - _EXTRA_AUDIT_RETENTION
        unexpired_numbers = select(AuditRow.number).where(
            AuditRow.at.between(audit_cutoff, get_utc_now())
        )
        statement = delete(AuditRow).where(AuditRow.at < audit_cutoff)
        with self._database.begin_write() as session:
            if session.scalar(select(exists().where(AuditRow.at < audit_cutoff))):
                first_number = session.scalar(unexpired_numbers.order_by(AuditRow.number).limit(1))
                if first_number:
                    statement = statement.where(AuditRow.number < first_number)
                session.execute(statement)

    def _compute_excess_bytes(self, trusted_time: float) -> float:
        """Return the bytes of media to delete, to meet both `max_gb` and the free-space reserve."""
        size_query = select(func.coalesce(func.sum(IncidentRow.media_bytes), 0))
        bytes_over_quota, shortfall_bytes = 0.0, self._data_directory.get_bytes_to_free()
        with self._database.begin_read() as session:
            if self.settings.max_gb:
                quota_bytes = self.settings.max_gb * 1e9
                deletable_bytes = session.scalar(size_query.where(_IS_DELETABLE)) or 0
                bytes_over_quota = min(
                    (session.scalar(size_query) or 0) - quota_bytes,
                    deletable_bytes - _MIN_UNPROTECTED_FRACTION * quota_bytes,
                )
            if shortfall_bytes > 0:
                # Another program may be filling the disk. Files are deleted only if that frees
                # enough, and an unreviewed incident's only after a day.
                is_eligible = _IS_FALSE_ALARM | (
                    IncidentRow.retained_from < trusted_time - DAY_SECONDS
                )
                eligible_bytes = session.scalar(size_query.where(_IS_DELETABLE, is_eligible)) or 0
                shortfall_bytes = shortfall_bytes if eligible_bytes >= shortfall_bytes else 0
        return max(bytes_over_quota, shortfall_bytes)

    def _delete_media(self, excess_bytes: float) -> int:
        """Delete up to one batch of media, until `excess_bytes` are freed. Return the freed bytes.

        False alarms are first, and then the oldest incidents. Their rows are kept.
        """
        candidates = (
            select(IncidentRow.id, IncidentRow.media_bytes)
            .where(_IS_DELETABLE, IncidentRow.media_bytes > 0)
            .order_by(_IS_FALSE_ALARM.desc(), IncidentRow.retained_from.nulls_last())
            .order_by(IncidentRow.started_at)
        )
        incident_ids, freed_bytes = [], 0
        with self._database.begin_write() as session:
            for incident_id, media_bytes in session.execute(candidates.limit(_BATCH_SIZE)).all():
                if freed_bytes < excess_bytes:
                    delete_media_files(self._data_directory, incident_id)
                    incident_ids.append(incident_id)
                    freed_bytes += media_bytes or 0
            session.execute(
                update(IncidentRow).where(IncidentRow.id.in_(incident_ids)).values(NO_MEDIA_COLUMNS)
            )
        if incident_ids:
            log.warning(
                "Deleted the files of %s to free disk space",
                format_count(len(incident_ids), "incident"),
            )
        return freed_bytes
