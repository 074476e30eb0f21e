"""One target's pending events: which of them are in memory, and which is sent next."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import timedelta

from affray.service.events import LIVE_PERIOD_SECONDS, Event
from affray.service.storage.outbox import PAGE_SIZE
from affray.utils.time import get_utc_now

Page = tuple[list[Event], int]
"""The result of `outbox.read_page`."""


@dataclass
class QueueEntry:
    """An event and its retry state. Times are values of `time.monotonic`."""

    event: Event
    rejection_count: int = 0
    first_rejected_at: float = math.inf
    retry_at: float = 0.0
    is_blocking: bool = True
    """Whether later events of its subject wait for it."""
    is_partly_delivered: bool = False


class EventQueue:
    """Holds about `PAGE_SIZE` events, and leaves the rest in the outbox. It is not thread-safe."""

    def __init__(self) -> None:
        self.entries: dict[str, QueueEntry] = {}
        self.overflow_count = 0
        """The number of pending events that are only in the outbox."""
        self._is_truncated = False
        """Whether the outbox may hold events that are not in `entries`."""
        self._is_stale = False
        # The outbox records a delivery later, so a page can repeat a completed event.
        self._completed_ids: dict[str, None] = {}

    def add_events(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.id in self.entries or event.id in self._completed_ids:
                continue
            # An incident's start has no earlier event to wait for.
            is_urgent = event.kind == "incident.start" and event.late_by < LIVE_PERIOD_SECONDS
            if not self._is_truncated or (is_urgent and len(self.entries) < 2 * PAGE_SIZE):
                self.entries[event.id] = QueueEntry(event)
            else:
                self.overflow_count += 1
            self._is_truncated = self._is_truncated or len(self.entries) >= PAGE_SIZE
            self._is_stale = self._is_truncated

    def needs_page(self) -> bool:
        return self._is_truncated and (self._is_stale or len(self.entries) < PAGE_SIZE // 2)

    def begin_page_read(self) -> None:
        """Reset the stale flag, so that `add_events` before `merge_page` causes another read."""
        self._is_stale = False

    def merge_page(self, page: Page | None) -> None:
        """Replace the entries with `page`, and keep their retry state. None means a failed read."""
        if page is None:
            self._is_stale = True
            return
        events, overflow_count = page
        previous_entries = self.entries
        self.entries = {
            event.id: previous_entries.get(event.id) or QueueEntry(event)
            for event in events
            if event.id not in self._completed_ids
        }
        # An entry outside the page stays, unless a later page will return it.
        for event_id, entry in previous_entries.items():
            if self._is_stale or entry.is_partly_delivered or not overflow_count:
                self.entries.setdefault(event_id, entry)
        self.overflow_count = overflow_count
        self._is_truncated = self._is_stale or overflow_count > 0

    def mark_completed(self, event: Event) -> None:
        """Prevent `event` from being queued again."""
        self._completed_ids[event.id] = None
        if len(self._completed_ids) > 10 * PAGE_SIZE:
            del self._completed_ids[next(iter(self._completed_ids))]

    def remove_event(self, event: Event) -> None:
        del self.entries[event.id]
        self.mark_completed(event)

    def iter_candidates(self) -> Iterator[tuple[QueueEntry, bool]]:
        """Yield each entry that waits for no earlier one, and whether its incident is live."""
        cutoff = get_utc_now() - timedelta(seconds=LIVE_PERIOD_SECONDS)
        blocked_subjects = set()
        for entry in self.entries.values():
            event = entry.event
            if event.subject not in blocked_subjects:
                yield entry, event.incident_id is not None and event.raised_at > cutoff
                if entry.is_blocking:
                    blocked_subjects.add(event.subject)

    def get_subject_entries(self, subject: str) -> list[QueueEntry]:
        return [entry for entry in self.entries.values() if entry.event.subject == subject]
