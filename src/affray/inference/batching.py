"""Dynamic batching of the inference requests of many streams, each in its own thread."""

import threading
from collections import deque
from collections.abc import Sequence
from concurrent.futures import CancelledError, Future

import numpy as np

from affray.inference.backends.base import (
    Backend,
    BatchInferenceFn,
    InferenceRequest,
    ModelOutputs,
    ThreadConfig,
)
from affray.inference.concurrency import release_slot
from affray.inference.model import LoadedModel

_MAX_BATCH_DELAY_SECONDS = 0.04
"""How long a batch may wait to fill. A full batch costs a quarter less for each group."""

_Job = tuple[InferenceRequest, Future[ModelOutputs]]


class DynamicBatcher(Backend):
    """A back end that queues requests, and runs them in batches on the back end of `model`.

    The queue is first in, first out. A stream has at most one request in it, so none is starved.
    """

    def __init__(self, model: LoadedModel) -> None:
        backend, card = model.backend, model.card
        thread_config = ThreadConfig(stream_count=backend.worker_count)
        self._sizes = backend.batch_sizes
        self._queue: deque[_Job] = deque()
        self._condition = threading.Condition()
        self._is_closed = False
        # Compilation would delay every camera, so each size is warmed up before any starts.
        blank_groups = np.zeros((card.min_request_length, *card.input.group_shape), np.uint8)
        for size in self._sizes:
            requests = [InferenceRequest(blank_groups, []) for _ in range(size)]
            backend.create_batch_runner(thread_config)(requests)
        self._workers = [
            threading.Thread(
                target=self._run_worker,
                args=[backend.create_batch_runner(thread_config)],
                name="model",
                daemon=True,
            )
            for _ in range(backend.worker_count)
        ]
        for worker in self._workers:
            worker.start()

    def create_batch_runner(self, thread_config: ThreadConfig) -> BatchInferenceFn:
        """`thread_config` is ignored, because all streams share the workers."""
        return self._run_requests

    def close(self) -> None:
        """Finish the queued requests. Later ones raise CancelledError."""
        with self._condition:
            self._is_closed = True
            self._condition.notify_all()
        for worker in self._workers:
            worker.join()

    def _run_requests(self, requests: Sequence[InferenceRequest]) -> list[ModelOutputs]:
        futures = [self._submit_request(request) for request in requests]
        with release_slot():
            return [future.result() for future in futures]

    def _submit_request(self, request: InferenceRequest) -> Future[ModelOutputs]:
        future: Future[ModelOutputs] = Future()
        with self._condition:
            if self._is_closed:
                raise CancelledError
            self._queue.append((request, future))
            if len(self._queue) == 1 or len(self._queue) >= self._sizes[0]:
                self._condition.notify_all()
        return future

    def _run_worker(self, run_batch: BatchInferenceFn) -> None:
        while jobs := self._dequeue_batch():
            try:
                results = run_batch([request for request, _ in jobs])
            except Exception as error:  # The futures raise it in each stream's own thread.
                for _, future in jobs:
                    future.set_exception(error)
            else:
                for (_, future), outputs in zip(jobs, results, strict=True):
                    future.set_result(outputs)

    def _is_wait_over(self) -> bool:
        """Return whether a batch is full, another worker dequeued it, or the batcher is closed."""
        return not 0 < len(self._queue) < self._sizes[0] or self._is_closed

    def _dequeue_batch(self) -> list[_Job]:
        """Block until there is a batch. Return an empty list once closed and drained."""
        with self._condition:
            while not (self._queue or self._is_closed):
                self._condition.wait()
                if self._queue:
                    self._condition.wait_for(self._is_wait_over, _MAX_BATCH_DELAY_SECONDS)
            size = next((size for size in self._sizes if size <= len(self._queue)), 0)
            return [self._queue.popleft() for _ in range(size)]
