"""Progress as plain log lines, which suit both a terminal and a log file."""

import logging
import time
from datetime import timedelta

log = logging.getLogger(__name__)

_LOG_INTERVAL_SECONDS = 15.0


class ProgressLogger:
    """Logs the first item, the last item, and one in each `_LOG_INTERVAL_SECONDS` between."""

    def __init__(self, label: str, total_count: int, *, initial_count: int = 0) -> None:
        self._label, self._total_count, self._initial_count = label, total_count, initial_count
        self._start_time = self._last_log_time = time.monotonic()

    def update(self, completed_count: int, detail: str = "") -> None:
        now = time.monotonic()
        is_intermediate = self._initial_count + 1 < completed_count < self._total_count
        if is_intermediate and now - self._last_log_time < _LOG_INTERVAL_SECONDS:
            return
        self._last_log_time = now
        fields = [f"{completed_count} of {self._total_count}", detail]
        if is_intermediate:
            seconds_per_item = (now - self._start_time) / (completed_count - self._initial_count)
            remaining_seconds = round(seconds_per_item * (self._total_count - completed_count))
            fields.append(f"{timedelta(seconds=remaining_seconds)} left")
        log.info("%s: %s", self._label, ", ".join(filter(None, fields)))
