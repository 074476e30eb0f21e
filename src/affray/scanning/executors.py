"""The context that a scan's tasks share on one host, and the executor interface."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Protocol

from affray.detection.pipeline import DetectionPipeline, FixedConfig
from affray.inference.backends.base import SINGLE_THREAD, ThreadConfig
from affray.inference.model import LoadedModel
from affray.inference.verifier import Verifier
from affray.utils.cpu import create_thread_pool
from affray.video.transforms.masks import Polygon

ProgressCallback = Callable[[str, int], None]
"""Called from other threads with a path and how many of its bytes have been read."""


@dataclass(frozen=True)
class ScanOptions:
    """All inputs that determine a result, except the model and the file."""

    threshold: float
    hardware: str | None = None
    labelled: bool = False
    every_box: bool = False
    ignored: tuple[Polygon, ...] = ()
    fps: float | None = None


@dataclass(frozen=True)
class ScanContext:
    model: LoadedModel
    options: ScanOptions
    thread_config: ThreadConfig = SINGLE_THREAD
    """`stream_count` is the number of concurrent tasks."""
    on_progress: ProgressCallback | None = None
    cancel_event: threading.Event = field(default_factory=threading.Event)
    verifier: Verifier | None = None

    @property
    def pipeline(self) -> DetectionPipeline:
        config = FixedConfig(self.options.threshold, self.options.ignored)
        return DetectionPipeline(self.model, self.verifier, config, self.thread_config)

    def raise_if_cancelled(self) -> None:
        if self.cancel_event.is_set():
            raise CancelledError


class TaskFuture(Protocol):
    def result(self) -> Any: ...

    def cancel(self) -> object: ...


@dataclass(frozen=True)
class TaskExecutor:
    worker_count: int
    submit: Callable[..., TaskFuture]
    """`submit(task, path, *arguments)` runs `task(context, path, *arguments)` on a worker."""


@contextmanager
def open_thread_executor(context: ScanContext) -> Iterator[TaskExecutor]:
    """Run tasks on local threads, which scale because PyAV and OpenVINO release the GIL."""
    with create_thread_pool(context.thread_config.stream_count) as pool:
        try:
            yield TaskExecutor(
                context.thread_config.stream_count,
                lambda task, *arguments: pool.submit(task, context, *arguments),
            )
        finally:
            context.cancel_event.set()
