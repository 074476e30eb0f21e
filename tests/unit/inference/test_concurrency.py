import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from affray.inference import concurrency
from affray.inference.concurrency import ConcurrencyLimiter, release_slot


def acquire_slot(limiter):
    with limiter.limit_thread():
        with release_slot():
            pass
        return concurrency._thread_state.has_slot


@pytest.mark.parametrize(("slot_count", "expected"), [(1, False), (2, True)])
def test_limiter_without_free_slot_times_out_and_continues(slot_count, expected):
    limiter, barrier = ConcurrencyLimiter(slot_count), threading.Barrier(2, timeout=60)

    def hold_slot():
        with limiter.limit_thread():
            with release_slot():
                pass
            barrier.wait()
            barrier.wait()

    with ThreadPoolExecutor(2) as pool:
        holder = pool.submit(hold_slot)
        barrier.wait()
        has_slot = pool.submit(acquire_slot, limiter).result()
        barrier.wait()
        holder.result()
        assert has_slot is expected
        assert pool.submit(acquire_slot, limiter).result()
