"""The interface of an inference back end."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from affray.structures.frame_group import FloatArray, Pixels


class ModelOutputs(NamedTuple):
    """A graph's outputs for one clip. T is its number of groups, or 1 for the localiser."""

    logits: FloatArray
    """[T]"""
    cells: FloatArray
    """[T, h, w] activation maps."""
    boxes: FloatArray | None = None
    """[T, cells, 4 + classes] for each last frame: corners from 0 to 1 in the input, and scores."""


InferenceFn = Callable[[Pixels], ModelOutputs]
"""Takes T groups, each of the card's `group_shape`."""


class InferenceRequest(NamedTuple):
    """One stream's entry in a batch."""

    groups: Pixels
    state: list[Any]
    """The stream's recurrent state. It starts empty, and only the back end reads or updates it."""


BatchInferenceFn = Callable[[Sequence[InferenceRequest]], list[ModelOutputs]]
"""Takes one request from each of several streams, all with the same number of groups."""


@dataclass(frozen=True)
class ThreadConfig:
    """The number of concurrent streams, and the number of threads for each."""

    stream_count: int = 1
    thread_count: int = 1


SINGLE_THREAD = ThreadConfig()


class Backend(ABC):
    groups_per_step = 1
    """The most efficient number of groups in one request to a causal model."""
    batch_sizes: tuple[int, ...] = (1,)
    """The batch sizes that `DynamicBatcher` may use, in descending order. The last must be 1."""
    worker_count = 1
    """The number of batches that `DynamicBatcher` may run concurrently."""

    @abstractmethod
    def create_batch_runner(self, thread_config: ThreadConfig) -> BatchInferenceFn:
        """Return a function that runs batches. Each thread must create its own."""

    def create_stream(self, thread_config: ThreadConfig) -> InferenceFn:
        """Return a function that runs consecutive groups, starting with no recurrent state.

        Streams are independent, so they can run in different threads.
        """
        run_batch = self.create_batch_runner(thread_config)
        state: list[Any] = []
        return lambda groups: run_batch([InferenceRequest(groups, state)])[0]
