"""Reading scanned files again, in parallel, interruptibly, and only if they are unchanged."""

import threading
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from affray.cores import thread_pool
from affray.detection.results import ScanResult
from affray.errors import VideoError
from affray.video.truncation import get_file_signature

T = TypeVar("T")


def map_cancellable(function: Callable[..., T], arguments: Iterable[tuple[Any, ...]]) -> list[T]:
    """Call `function` on each tuple of `arguments`, plus an event that is set on an interrupt."""
    cancelled = threading.Event()
    with thread_pool() as pool:
        try:
            return list(pool.map(lambda values: function(*values, cancelled), arguments))
        finally:
            cancelled.set()


def is_unchanged(result: ScanResult) -> bool:
    return result.file_signature in (None, get_file_signature(result.path))


def check_unchanged(result: ScanResult) -> None:
    if not is_unchanged(result):
        raise VideoError("it was changed or removed after its scan began")
