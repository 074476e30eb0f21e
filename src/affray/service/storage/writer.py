"""The write-behind queue from the cameras to the database, and from there to the alert targets.

A camera never waits for the disk. An event is committed with its incident before it is sent to any
target. If the commit fails, the event is sent from memory, and stored when a later commit succeeds.
"""

import logging
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any

from affray.service.events import Event
from affray.service.storage import incidents, outbox, spill
from affray.service.storage.alert_state import (
    CameraAlertState,
    CameraAlertStateCache,
    save_alert_state,
)
from affray.service.storage.database import (
    LOCK_TIMEOUT_SECONDS,
    Database,
    DatabaseError,
    DatabaseUnavailableError,
)
from affray.service.storage.recovery import recover_database
from affray.service.storage.tables import AuditRow, Base

log = logging.getLogger(__name__)

_FLUSH_INTERVAL_SECONDS = 1.0
"""Changes without an event wait at most this long, and share one commit."""
_WRITE_TIMEOUT_SECONDS = 0.5
"""How long an alert waits for the database's write lock."""
_MAX_PENDING_LOG_ROWS = 2000
"""The limit for each log table, above which the oldest unsaved rows are dropped."""


@dataclass
class _PendingWrites:
    incidents: dict[str, dict[str, Any]] = field(default_factory=dict)
    alert_states: dict[str, CameraAlertState] = field(default_factory=dict)
    events: list[tuple[Event, Collection[str]]] = field(default_factory=list)
    """Pairs of an event and the keys of its targets."""
    deliveries: list[tuple[str, str]] = field(default_factory=list)
    """Pairs of an event's id and a target that accepted it."""

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def merge_writes(self, newer: "_PendingWrites") -> None:
        for incident_id, columns in newer.incidents.items():
            self.incidents.setdefault(incident_id, {}).update(columns)
        self.alert_states |= newer.alert_states
        self.events += newer.events
        self.deliveries += newer.deliveries


class DatabaseWriter:
    def __init__(
        self,
        database: Database,
        send_events: Callable[[str, list[Event]], None],
        finalize_incident: Callable[[str], None],
    ) -> None:
        """`send_events` queues events for the target with the given key.

        `finalize_incident` receives the id of each incident that an earlier run did not finalize.
        """
        self.error: str | None = None
        """Why changes are waiting in memory, or None if all are stored. It contains no path."""
        self.flush_time = time.monotonic()
        """When the last flush ended. It stops advancing if the disk hangs."""
        self._database = database
        self._send_events, self._finalize_incident = send_events, finalize_incident
        self._alert_states = CameraAlertStateCache()
        self._targets: Collection[str] = ()
        self._stored_targets: Collection[str] | None = None
        self._is_recovered = False
        # Other threads add to these two, under `_queue_lock`.
        self._queued = _PendingWrites()
        self._log_rows: dict[type[Base], deque[dict[str, Any]]] = defaultdict(
            lambda: deque(maxlen=_MAX_PENDING_LOG_ROWS)
        )
        # A flush moves `_queued` here, under `_flush_lock`, until it is committed.
        self._unsaved = _PendingWrites()
        self._queue_lock, self._flush_lock = threading.Lock(), threading.Lock()
        self._wake_event, self._stop_event = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run_flush_loop, name="writer", daemon=True)

    def start(self, targets: Collection[str]) -> None:
        """Recover the database, and send the pending events of `targets`.

        A damaged database raises an error. A full disk does not, so that detection still starts.
        """
        self._targets = targets
        self._flush_changes(DatabaseUnavailableError, LOCK_TIMEOUT_SECONDS)
        self._thread.start()

    def flush(self) -> None:
        """Store the queued changes, and send their events."""
        with self._flush_lock:
            self._flush_changes(Exception, _WRITE_TIMEOUT_SECONDS)

    def close(self) -> None:
        """Stop the thread. Changes that cannot be stored are written to a spill file."""
        self._stop_event.set()
        self._wake_event.set()
        self._thread.join()
        if self.error:
            with self._flush_lock:
                self._flush_changes(Exception, LOCK_TIMEOUT_SECONDS)
                self._spill_unsaved_changes()

    def set_targets(self, targets: Collection[str]) -> None:
        with self._queue_lock:
            self._targets = targets
        self._wake_event.set()

    def is_outbox_stale(self) -> bool:
        """Return whether the stored outbox lacks events or deliveries because a write failed."""
        return bool(self.error and (self._unsaved.events or self._unsaved.deliveries))

    def get_alert_state(self, camera: str) -> CameraAlertState:
        return self._alert_states.get_state(camera)

    def save_incident(
        self, incident_id: str, columns: dict[str, Any], event: Event | None = None
    ) -> None:
        """Queue an update of `columns`, which is committed in one transaction with `event`."""
        with self._queue_lock:
            self._queued.incidents.setdefault(incident_id, {}).update(columns)
            if event and event.kind == "incident.start":
                self._queue_event(event, alerted_at=event.raised_at)
            elif event:
                self._queue_event(event)

    def emit_camera_event(self, event: Event, **state_changes: Any) -> None:
        """Queue `event`, and apply `state_changes` to its camera's `CameraAlertState`."""
        with self._queue_lock:
            self._queue_event(event, **state_changes)

    def append_row(self, table: type[Base], **columns: Any) -> None:
        """Queue a row for the append-only `table`."""
        with self._queue_lock:
            self._log_rows[table].append(columns)

    def mark_delivered(self, target: str, event: Event) -> None:
        with self._queue_lock:
            self._queued.deliveries.append((event.id, target))
        self._wake_event.set()

    def _queue_event(self, event: Event, **state_changes: Any) -> None:
        state = self._alert_states.update_state(event.camera, **state_changes)
        self._queued.alert_states[event.camera] = state
        self._queued.events.append((event, self._targets))
        self._wake_event.set()

    def _run_flush_loop(self) -> None:
        is_stopping = False
        while not is_stopping:
            self._wake_event.wait(_FLUSH_INTERVAL_SECONDS)
            self._wake_event.clear()
            is_stopping = self._stop_event.is_set()
            self.flush()

    def _flush_changes(self, tolerated_error: type[Exception], timeout: float) -> None:
        with self._queue_lock:
            changes, self._queued, targets = self._queued, _PendingWrites(), self._targets
        self._unsaved.merge_writes(changes)
        previous_error = self.error
        if previous_error:  # The write will probably fail again, so no alert waits for it.
            self._dispatch_events(changes)
        try:
            self._store_changes(targets, timeout)
            self._dispatch_events(changes)
            self._write_log_rows(timeout)
        except tolerated_error as error:
            is_expected = isinstance(error, DatabaseError)
            self.error = error.cause if isinstance(error, DatabaseError) else type(error).__name__
            if self.error != previous_error:
                log.error("%s Alerts are sent from memory", error, exc_info=not is_expected)
            self._dispatch_events(changes)
        else:
            if previous_error:
                log.info("The database can be written again")
            self.error = None
        self.flush_time = time.monotonic()

    def _dispatch_events(self, changes: _PendingWrites) -> None:
        """Log and send each event of `changes` once, however often this is called."""
        events, changes.events = changes.events, []
        for event, targets in events:
            level = logging.WARNING if event.kind.endswith(("offline", "fault")) else logging.INFO
            log.log(level, "%s", f"{event.kind}: {event.headline}. {event.summary}".strip())
            for target in targets:
                self._send_events(target, [event])

    def _store_changes(self, targets: Collection[str], timeout: float) -> None:
        self._database.check_file()
        if not self._is_recovered:
            recovered_state = recover_database(self._database, targets, timeout)
            self._is_recovered = True
            self._alert_states.restore_states(recovered_state.alert_states)
            for incident_id in recovered_state.unfinalized_ids:
                self._finalize_incident(incident_id)
        if self._unsaved:
            try:
                self._commit_changes(self._unsaved, timeout)
            except DatabaseUnavailableError:
                raise
            except Exception:
                self._commit_each_incident(timeout)
                raise
            self._unsaved = _PendingWrites()
        if targets is not self._stored_targets:
            with self._database.begin_write(timeout) as session:
                outbox.set_targets(session, targets)
                pending_events = outbox.list_pending_events(session)
            self._stored_targets = targets
            for target in targets:
                self._send_events(target, pending_events[target])

    def _commit_changes(self, changes: _PendingWrites, timeout: float) -> None:
        with self._database.begin_write(timeout) as session:
            for incident_id, columns in changes.incidents.items():
                incidents.save_incident(session, incident_id, columns)
            for camera, state in changes.alert_states.items():
                save_alert_state(session, camera, state)
            for event, targets in changes.events:
                outbox.enqueue_event(session, event, targets)
            for event_id, target in changes.deliveries:
                outbox.remove_event(session, event_id, target)

    def _commit_each_incident(self, timeout: float) -> None:
        """Commit incidents separately, so that one damaged table or row cannot block them all."""
        for incident_id, columns in list(self._unsaved.incidents.items()):
            try:
                self._commit_changes(_PendingWrites(incidents={incident_id: columns}), timeout)
            except DatabaseUnavailableError:
                return
            except Exception:
                continue
            del self._unsaved.incidents[incident_id]

    def _write_log_rows(self, timeout: float) -> None:
        """Commit each table in its own transaction, so that damage in one affects no other."""
        with self._queue_lock:
            rows_by_table = {table: list(rows) for table, rows in self._log_rows.items() if rows}
        last_error = None
        for table, rows in rows_by_table.items():
            try:
                with self._database.begin_write(timeout) as session:
                    session.add_all(table(**columns) for columns in rows)
            except DatabaseUnavailableError:
                raise
            except Exception as error:
                last_error = error
                continue
            with self._queue_lock:
                for columns in rows:
                    if self._log_rows[table] and self._log_rows[table][0] is columns:
                        self._log_rows[table].popleft()
        if last_error:
            raise last_error

    def _spill_unsaved_changes(self) -> None:
        changes, audit_rows = self._unsaved, list(self._log_rows[AuditRow])
        events = [(event, list(targets)) for event, targets in changes.events]
        records = spill.UnsavedRecords(changes.incidents, events, changes.deliveries, audit_rows)
        if records != spill.UnsavedRecords():
            spill.write_records(self._database.path.parent, records)
        self._unsaved = _PendingWrites()
        self._log_rows.clear()
