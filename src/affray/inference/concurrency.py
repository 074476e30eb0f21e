"""Limiting how many CPU-bound threads are runnable at once.

Each call into NumPy or a decoder passes the GIL to any thread that waits for it. With dozens of
runnable camera threads, those context switches take a quarter of the CPU time.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from affray.utils.cpu import get_cpu_count

_ACQUIRE_TIMEOUT_SECONDS = 0.1
"""After it a thread continues without a slot, so no thread can block another indefinitely."""


class _ThreadState(threading.local):
    semaphore: threading.Semaphore | None = None
    has_slot = False


_thread_state = _ThreadState()


class ConcurrencyLimiter:
    """A pool of `slot_count` slots, by default one for every two cores.

    A process has one GIL, so all its camera threads should share one limiter.
    """

    def __init__(self, slot_count: int | None = None) -> None:
        self._semaphore = threading.Semaphore(slot_count or max(1, get_cpu_count() // 2))

    @contextmanager
    def limit_thread(self) -> Iterator[None]:
        """Make the calling thread acquire a slot at the end of each `release_slot` block."""
        # On Linux, a SCHED_BATCH thread does not preempt another when it wakes.
        with suppress(AttributeError, OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
        _thread_state.semaphore = self._semaphore
        try:
            yield
        finally:
            if _thread_state.has_slot:
                self._semaphore.release()
            _thread_state.semaphore, _thread_state.has_slot = None, False


@contextmanager
def release_slot() -> Iterator[None]:
    """Release the calling thread's slot during a blocking call. No-op outside `limit_thread`."""
    semaphore = _thread_state.semaphore
    if semaphore and _thread_state.has_slot:
        semaphore.release()
    try:
        yield
    finally:
        if semaphore:
            _thread_state.has_slot = semaphore.acquire(timeout=_ACQUIRE_TIMEOUT_SECONDS)
