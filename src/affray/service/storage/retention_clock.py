"""The clock by which retention measures age, which a wrong system clock cannot advance.

It follows the monotonic clock while the service runs, and never decreases. An offset by which the
system clock is ahead of it may be real downtime, an old backup or a wrong clock. It is added only
after it has held for a confirmation period of running time, which may span many restarts.
All times are Unix timestamps.
"""

import logging
import time
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import ColumnElement, func, select, update
from sqlalchemy.orm import Session

from affray.service.storage.database import Database
from affray.service.storage.tables import IncidentRow, RetentionClockRow, ScoresRow
from affray.utils.time import get_utc_now

log = logging.getLogger(__name__)

DAY_SECONDS = 86400.0
_TOLERANCE_SECONDS = 60.0
_LOGGED_OFFSET_SECONDS = 3600.0
_EARLIEST_VALID_TIME = datetime(2026, 1, 1, tzinfo=UTC).timestamp()
"""An earlier date precedes Affray's first release, so it comes from a clock that was never set."""
_UNIX_EPOCH_JULIAN_DAY = 2440587.5
_START_TIMESTAMP = (func.julianday(IncidentRow.started_at) - _UNIX_EPOCH_JULIAN_DAY) * DAY_SECONDS


@dataclass(frozen=True)
class _ClockState:
    trusted_time: float
    pending_offsets: list[tuple[float, float]]
    """Pairs of an offset and the running time for which it has held, by increasing offset."""

    @property
    def latest_time(self) -> float:
        """The value of `trusted_time` once every pending offset is confirmed."""
        return self.trusted_time + max((offset for offset, _ in self.pending_offsets), default=0)

    def advance_time(
        self, elapsed_seconds: float, system_time: float, confirmation_seconds: float
    ) -> "_ClockState":
        """Return the state after `elapsed_seconds` of running time, at `system_time`."""
        trusted_time = self.trusted_time + elapsed_seconds
        current_offset = system_time - trusted_time
        if current_offset <= _TOLERANCE_SECONDS:
            return _ClockState(max(trusted_time, system_time), [])
        pending_offsets: list[tuple[float, float]] = []
        previous_offset = confirmed_offset = 0.0
        aged_offsets = [
            (offset, duration + elapsed_seconds) for offset, duration in self.pending_offsets
        ]
        for offset, duration in [*aged_offsets, (current_offset, 0.0)]:
            offset = min(offset, current_offset)
            if duration >= confirmation_seconds:
                previous_offset = confirmed_offset = offset
            elif offset > previous_offset + _TOLERANCE_SECONDS:
                pending_offsets.append((offset - confirmed_offset, duration))
                previous_offset = offset
        return _ClockState(trusted_time + confirmed_offset, pending_offsets)


class RetentionClock:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._state: _ClockState | None = None
        self._last_update_time = time.monotonic()
        self._run_start_time = float("inf")

    def get_time(self) -> float | None:
        """Return the trusted time, or None before the first successful `update_time`."""
        if self._state is None:
            return None
        return self._state.trusted_time + time.monotonic() - self._last_update_time

    def update_time(self, confirmation_seconds: float) -> None:
        """Advance and store the clock, and set `retained_from` of the incidents that lack it."""
        with self._database.begin_write() as session:
            monotonic_time, system_time = time.monotonic(), get_utc_now().timestamp()
            elapsed_seconds = monotonic_time - self._last_update_time if self._state else 0.0
            previous_state = self._state or _load_state(session, system_time)
            state = previous_state.advance_time(elapsed_seconds, system_time, confirmation_seconds)
            step = state.latest_time - previous_state.latest_time - elapsed_seconds
            if abs(step) > _TOLERANCE_SECONDS:
                self._compensate_step(session, previous_state, state, step)
            earliest_time = previous_state.latest_time + (step if self._state else 0)
            start = func.min(func.max(_START_TIMESTAMP, earliest_time), state.latest_time)
            _set_retained_from(session, start, IncidentRow.retained_from.is_(None))
            session.merge(RetentionClockRow(id=1, **asdict(state)))
        if step > _LOGGED_OFFSET_SECONDS and state.pending_offsets:
            log.warning(
                "The system clock is %.1f hours ahead of the last time on record. Retention counts "
                "that interval only after the service has run for another %.3g days",
                step / 3600,
                confirmation_seconds / DAY_SECONDS,
            )
        self._state, self._last_update_time = state, monotonic_time
        self._run_start_time = min(self._run_start_time, state.latest_time)

    def _compensate_step(
        self, session: Session, previous_state: _ClockState, state: _ClockState, step: float
    ) -> None:
        """Correct the incidents whose dates a step of the system clock has shown to be wrong."""
        start = IncidentRow.retained_from
        is_past = start <= previous_state.latest_time + _TOLERANCE_SECONDS
        if step < 0:
            _set_retained_from(session, state.latest_time, is_past & (start > state.latest_time))
        else:
            # The monotonic clock proves that this run's incidents did not age by `step`.
            is_from_this_run = start >= self._run_start_time - _TOLERANCE_SECONDS
            is_misdated = is_from_this_run | (start < _EARLIEST_VALID_TIME)
            _set_retained_from(session, start + step, is_past & is_misdated)


def _load_state(session: Session, system_time: float) -> _ClockState:
    """Return the stored state, or else one that starts at the database's last recorded activity."""
    if row := session.get(RetentionClockRow, 1):
        return _ClockState(row.trusted_time, row.pending_offsets)
    _set_retained_from(session, _START_TIMESTAMP, IncidentRow.retained_from.is_(None))
    columns = (IncidentRow.ended_at, ScoresRow.started_at)
    dates = filter(None, (session.scalar(select(func.max(column))) for column in columns))
    last_activity = max((date.timestamp() for date in dates), default=system_time)
    return _ClockState(min(last_activity, system_time), [])


def _set_retained_from(
    session: Session, value: ColumnElement[Any] | float, condition: ColumnElement[bool]
) -> None:
    session.connection().execute(update(IncidentRow).where(condition).values(retained_from=value))
