"""Delivering events to one target, on a worker thread, with retries, back-off and expiry."""

import logging
import math
import random
import threading
import time
from collections.abc import Callable, Iterable
from itertools import takewhile

from affray.errors import StorageError
from affray.service.alerts.queue import EventQueue, Page, QueueEntry
from affray.service.alerts.senders.base import (
    AlertSender,
    DeliveryError,
    PartialDeliveryError,
    TargetUnavailableError,
)
from affray.service.events import Event
from affray.service.settings.alert_targets import AlertTarget
from affray.utils.backoff import compute_backoff
from affray.utils.formatting import format_count

log = logging.getLogger(__name__)

_MIN_BACKOFF_SECONDS = 1.0
_MAX_BACKOFF_RANGE_SECONDS = (15.0, 300.0)
"""Within this range, the longest back-off is a tenth of the event's age."""
_POLL_INTERVAL_SECONDS = 1.0
_MAX_BLOCKING_REJECTIONS = 6
"""After this many rejections of an event, a later event of its subject is tried."""
_MIN_RETRY_PERIOD_SECONDS = 3600.0
"""An event expires only after failing for this long, so a wrong system clock discards nothing."""


def compute_retry_delay(failure_count: int, event_age: float) -> float:
    """Return a back-off in seconds, with jitter. Its limit grows with `event_age`."""
    lower_limit, upper_limit = _MAX_BACKOFF_RANGE_SECONDS
    max_delay = min(max(event_age / 10, lower_limit), upper_limit)
    delay = compute_backoff(_MIN_BACKOFF_SECONDS, max_delay, failure_count=failure_count)
    return delay * random.uniform(0.5, 1)


class DeliveryWorker:
    """Sends the events of live incidents first, and then the oldest.

    A rejected event has its own back-off, and delays only the later events of its subject.
    A new event skips the target's back-off, but not a `Retry-After`.
    """

    def __init__(
        self,
        target: AlertTarget,
        sender: AlertSender,
        on_completed: Callable[[Event], None],
        read_page: Callable[[], Page | None],
    ) -> None:
        """`on_completed` is called once for each event that is delivered or expires."""
        self.target, self.sender = target, sender
        self.delivered_count = self.failure_count = self.expired_count = 0
        self._on_completed, self._read_page = on_completed, read_page
        self._queue = EventQueue()
        self._error: str | None = None
        self._consecutive_failure_count = 0
        # These times are values of `time.monotonic`.
        self._failing_since = math.inf
        self._suspended_until = self._unreachable_until = self._next_retry_at = 0.0
        self._is_closed = self._is_idle = False
        self._condition = threading.Condition()
        self._thread = threading.Thread(
            target=self._run_delivery_loop, name="delivery", daemon=True
        )
        self._thread.start()

    @property
    def pending_count(self) -> int:
        return len(self._queue.entries) + self._queue.overflow_count

    @property
    def last_error(self) -> str | None:
        return self._error or self.sender.state_error

    @property
    def oldest_age(self) -> float:
        """The age in seconds of the oldest pending event, or 0."""
        with self._condition:
            oldest = next(iter(self._queue.entries.values()), None)
        return oldest.event.late_by if oldest else 0.0

    def add_events(self, events: Iterable[Event]) -> None:
        with self._condition:
            self._queue.add_events(events)
            self._unreachable_until, self._is_idle = 0.0, False
            self._condition.notify_all()

    def resume_delivery(self) -> None:
        """End a suspension that the target requested with `Retry-After` or status 410."""
        with self._condition:
            self._suspended_until = 0.0
            self.add_events(())

    def wait_until_idle(self, deadline: float) -> None:
        """Wait until no event is due, or until `time.monotonic` reaches `deadline`."""
        with self._condition:
            self._condition.wait_for(lambda: self._is_idle, deadline - time.monotonic())

    def close(self) -> None:
        with self._condition:
            self._is_closed = True
            self._condition.notify_all()
            partial_count = sum(entry.is_partly_delivered for entry in self._queue.entries.values())
        if partial_count:
            alerts = format_count(partial_count, "alert")
            log.warning("Some recipients of %s did not receive %s", self.target.label, alerts)
        self.sender.close()

    def _run_delivery_loop(self) -> None:
        while not self._is_closed:
            self._load_page()
            with self._condition:
                self._discard_expired_entries()
                entry, delay = self._select_entry()
                if self._is_closed:
                    return
                if entry is None:
                    self._is_idle = True
                    self._condition.notify_all()
                    self._condition.wait(min(delay, _POLL_INTERVAL_SECONDS))
                    continue
                self._is_idle = False
            error = self._attempt_delivery(entry)
            if error and not (isinstance(error, TargetUnavailableError) or error.retry_after):
                self._probe_successor(entry)

    def _load_page(self) -> None:
        with self._condition:
            if not self._queue.needs_page():
                return
            self._queue.begin_page_read()
        try:
            page = self._read_page()
        except StorageError:  # `DatabaseWriter` reports it. The read is repeated.
            page = None
        with self._condition:
            self._queue.merge_page(page)

    def _select_entry(self) -> tuple[QueueEntry | None, float]:
        """Return the entry to send now, or else the seconds until one is due."""
        current_time, next_due_at = time.monotonic(), math.inf
        if (delay := max(self._suspended_until, self._unreachable_until) - current_time) > 0:
            return None, delay
        due_entries = []
        for entry, is_live in self._queue.iter_candidates():
            # Old rejected events share one back-off, so a backlog does not multiply the requests.
            shares_backoff = entry.rejection_count and not is_live
            due_at = max(entry.retry_at, self._next_retry_at if shares_backoff else 0.0)
            if due_at <= current_time:
                priority = entry.is_partly_delivered, not is_live, entry.retry_at
                due_entries.append((priority, entry))
            next_due_at = min(next_due_at, due_at)
        if not due_entries:
            return None, next_due_at - current_time
        return min(due_entries, key=lambda pair: pair[0])[1], 0.0

    def _probe_successor(self, rejected: QueueEntry) -> None:
        """Try a later event of the subject of `rejected`. On success, unblock the subject."""
        if not rejected.is_blocking or rejected.rejection_count < _MAX_BLOCKING_REJECTIONS:
            return
        with self._condition:
            entries = self._queue.get_subject_entries(rejected.event.subject)
        successors = [entry for entry in entries if entry.is_blocking and entry is not rejected]
        probe = min(successors, key=lambda entry: entry.rejection_count, default=None)
        if probe and not self._is_closed and self._attempt_delivery(probe) is None:
            for entry in takewhile(lambda entry: entry is not probe, entries):
                entry.is_blocking = False

    def _attempt_delivery(self, entry: QueueEntry) -> DeliveryError | None:
        previous_pending_count, error = self.pending_count, None
        try:
            self.sender.send_event(entry.event)
        except DeliveryError as delivery_error:
            error = delivery_error
        except Exception as other_error:  # An exception in a library must not end the retries.
            error = DeliveryError(f"sending raised {type(other_error).__name__}")
        with self._condition:
            if error is None:
                self._record_success(entry)
            else:
                self._record_failure(entry, error)
                if self.pending_count > previous_pending_count:  # A new event skips the back-off.
                    self._unreachable_until = 0.0
        return error

    def _record_success(self, entry: QueueEntry) -> None:
        self.delivered_count += 1
        self._remove_entry(entry)
        if self._consecutive_failure_count > 1:
            # An outage has ended, so send the backlog in order.
            for pending_entry in self._queue.entries.values():
                if pending_entry.is_blocking:
                    pending_entry.retry_at = 0.0
        self._consecutive_failure_count, self._next_retry_at, self._failing_since = 0, 0.0, math.inf
        if self._error and not any(other.rejection_count for other in self._queue.entries.values()):
            log.info("%s accepts alerts again", self.target.label)
            self._error = None

    def _record_failure(self, entry: QueueEntry, error: DeliveryError) -> None:
        current_time, age = time.monotonic(), entry.event.late_by
        if str(error) != self._error:
            is_permanent = math.isinf(error.retry_after)
            action = "Sending stops until a reload or restart" if is_permanent else "Retrying"
            log.warning("Cannot alert %s: %s. %s", self.target.label, error, action)
        self._error = str(error)
        self.failure_count += 1
        self._consecutive_failure_count += 1
        self._failing_since = min(self._failing_since, current_time)
        self._suspended_until = current_time + error.retry_after
        backoff_end = current_time + compute_retry_delay(self._consecutive_failure_count, age)
        if isinstance(error, TargetUnavailableError):
            self._unreachable_until = backoff_end
            return
        if self._next_retry_at <= current_time:
            self._next_retry_at = backoff_end
        entry.rejection_count += 1
        entry.first_rejected_at = min(entry.first_rejected_at, current_time)
        entry.retry_at = current_time + compute_retry_delay(entry.rejection_count, age)
        if isinstance(error, PartialDeliveryError) and not entry.is_partly_delivered:
            # Remove it from the outbox, or a restart would resend it to every recipient.
            entry.is_partly_delivered, entry.is_blocking = True, False
            self._failing_since = math.inf
            self._queue.mark_completed(entry.event)
            self._on_completed(entry.event)

    def _discard_expired_entries(self) -> None:
        if not self._error:
            return
        expired_entries = list(filter(self._is_expired, self._queue.entries.values()))
        for entry in expired_entries:
            self._remove_entry(entry)
        if expired_entries:
            self.expired_count += len(expired_entries)
            log.error(
                "%s for %s expired undelivered, starting with event %s (%s): %s",
                format_count(len(expired_entries), "alert"),
                self.target.label,
                expired_entries[0].event.id,
                expired_entries[0].event.headline,
                self._error,
            )

    def _is_expired(self, entry: QueueEntry) -> bool:
        failing_since = entry.first_rejected_at
        if not entry.is_partly_delivered:
            failing_since = min(failing_since, self._failing_since)
        min_retry_period = min(self.target.expire_after, _MIN_RETRY_PERIOD_SECONDS)
        if time.monotonic() - failing_since < min_retry_period:
            return False
        return entry.is_partly_delivered or entry.event.late_by > self.target.expire_after

    def _remove_entry(self, entry: QueueEntry) -> None:
        self._queue.remove_event(entry.event)
        if not entry.is_partly_delivered:
            self._on_completed(entry.event)
