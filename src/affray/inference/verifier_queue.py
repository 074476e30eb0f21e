"""Sharing one verifier between cameras, none of which may wait for it indefinitely."""

import logging
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import partial

from affray.inference.concurrency import release_slot
from affray.inference.encoder import BLANK_CROP
from affray.inference.verifier import Verifier
from affray.structures.frame_group import FloatArray, Pixels
from affray.utils.cpu import get_cpu_count

log = logging.getLogger(__name__)


class VerifierQueue:
    """Runs verifications in order of arrival on half of the cores, leaving half for decoding.

    A camera has one request at most and cancels it at the timeout, which bounds the queue.
    """

    def __init__(self, timeout: float) -> None:
        self.timeout = timeout
        self.counts = dict.fromkeys(("ok", "timeout", "error"), 0)
        """The number of requests, by outcome."""
        self._worker_count = max(1, get_cpu_count() // 2)
        self._executor = ThreadPoolExecutor(self._worker_count, "verifier")
        self._pending: set[Future[FloatArray]] = set()
        self._lock = threading.Lock()
        self._last_outcome = "ok"

    def attach_verifier(self, verifier: Verifier) -> Verifier:
        """Return a copy of `verifier` that uses this queue, and can raise TimeoutError."""
        try:
            verifier.encode_crop(BLANK_CROP)  # The first alert must not wait for compilation.
        except Exception as error:  # Monitoring must continue without the verifier.
            log.error("The verifier failed, so the detector decides alone: %s", error)
        encode_crop = partial(self._encode_crop, verifier)
        return replace(verifier, encode_crop=encode_crop, is_busy=self._is_busy)

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)

    def _is_busy(self) -> bool:
        return len(self._pending) >= self._worker_count

    def _encode_crop(self, verifier: Verifier, crop: Pixels) -> FloatArray:
        future = self._executor.submit(verifier.encode_crop, crop)
        self._pending.add(future)
        future.add_done_callback(self._pending.discard)
        try:
            with release_slot():
                features = future.result(self.timeout)
        except TimeoutError:
            future.cancel()
            self._record_outcome("timeout", f"no result within {self.timeout:g} s")
            raise
        except Exception as error:
            self._record_outcome("error", str(error))
            raise
        self._record_outcome("ok")
        return features

    def _record_outcome(self, outcome: str, cause: str = "") -> None:
        with self._lock:
            self.counts[outcome] += 1
            previous, self._last_outcome = self._last_outcome, outcome
        if outcome not in ("ok", previous):
            log.warning("A verification failed, so the detector decides alone: %s", cause)
