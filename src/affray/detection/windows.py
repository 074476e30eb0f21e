"""Sliding windows of groups, with their scores."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple, TypeVar

import numpy as np

from affray.inference.model_card import ModelType
from affray.structures.frame_group import FloatArray, FrameGroup

T = TypeVar("T")

SCORE_DIGITS = 4
WINDOW_GROUP_COUNT = 5
MIN_GROUP_COUNT = 2
"""A segment with fewer groups is not scored."""

STATE_PERIOD_SECONDS = 30.0
"""The zoom and the verifier reset their state at each multiple of it, so a file that is split
there gives the scores of the whole file, and no verification stays valid indefinitely."""

_EMPTY_PIXELS = np.zeros(0, np.uint8)


class Verification(NamedTuple):
    """The second stage's contribution to a window's score."""

    detector_score: float
    verifier: str | None
    """Its name, or None if the window is no candidate or the verification failed."""
    error: str | None
    """`timeout` or `error`, if the verification failed."""


@dataclass(frozen=True, slots=True)
class ScoredWindow:
    """T consecutive groups, with the model's outputs for them."""

    model_type: ModelType
    """It selects the scorer that decodes the outputs."""
    score: float
    groups: tuple[FrameGroup, ...]
    logits: FloatArray
    """[T]"""
    cells: FloatArray
    """[T, h, w]"""
    boxes: FloatArray | None = None
    """[T, cells, 4 + classes], if the model has a box head."""
    zoomed_groups: tuple[FrameGroup, ...] = ()
    """The crops that `score`, `logits` and `boxes` come from, if they come from the zoom."""
    verification: Verification | None = None

    @property
    def start(self) -> float:
        return self.groups[0].start

    @property
    def end(self) -> float:
        return self.groups[-1].end

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2

    def shift_logits(self, offset: float) -> "ScoredWindow":
        return replace(self, score=shift_score(self.score, offset), logits=self.logits + offset)

    def release_frames(self, *, keep_pixels: bool) -> "ScoredWindow":
        """Return a copy without the decoded frames and, unless `keep_pixels`, the model inputs."""
        groups = tuple(
            FrameGroup(
                group.start,
                group.end,
                group.pixels if keep_pixels else _EMPTY_PIXELS,
                group.crop_box,
            )
            for group in self.groups
        )
        return replace(self, groups=groups, zoomed_groups=self.zoomed_groups if keep_pixels else ())


def sigmoid(logits: FloatArray) -> FloatArray:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2), np.float32)


def compute_logit(score: float) -> float:
    """Invert the sigmoid. A `score` of 0 or 1 is treated as a finite logit that rounds to it."""
    margin = 0.4 * 10**-SCORE_DIGITS
    bounded = min(max(score, margin), 1 - margin)
    return math.log(bounded / (1 - bounded))


def shift_score(score: float, offset: float) -> float:
    """Add `offset` to the logit of `score`."""
    return round(0.5 + 0.5 * math.tanh((compute_logit(score) + offset) / 2), SCORE_DIGITS)


def generate_sliding_windows(segment: Iterable[T]) -> Iterator[tuple[T, ...]]:
    """Yield each run of `WINDOW_GROUP_COUNT` consecutive items of `segment`.

    A shorter `segment` with at least `MIN_GROUP_COUNT` items gives one short window.
    """
    window: deque[T] = deque(maxlen=WINDOW_GROUP_COUNT)
    for item in segment:
        window.append(item)
        if len(window) == WINDOW_GROUP_COUNT:
            yield tuple(window)
    if MIN_GROUP_COUNT <= len(window) < WINDOW_GROUP_COUNT:
        yield tuple(window)


def is_successor(previous: ScoredWindow, window: ScoredWindow) -> bool:
    """Return whether `window` is `previous` advanced by one group."""
    return window.start == previous.groups[1].start


def is_state_reset(previous: ScoredWindow | None, window: ScoredWindow) -> bool:
    """Return whether a gap or a multiple of `STATE_PERIOD_SECONDS` separates the last groups."""
    if previous is None or not is_successor(previous, window):
        return True
    return (
        previous.groups[-1].start // STATE_PERIOD_SECONDS
        != window.groups[-1].start // STATE_PERIOD_SECONDS
    )


def assign_groups_to_windows(
    windows: Iterable[ScoredWindow],
) -> Iterator[tuple[ScoredWindow, range]]:
    """Yield each of `windows` with the indices of the groups that are nearest to its middle.

    A live stream cannot wait for the next window to learn whether a segment has ended. So the last
    window of each segment is yielded a second time, with the indices after its middle.
    """
    previous: ScoredWindow | None = None
    for window in chain(windows, [None]):
        is_contiguous = previous and window and is_successor(previous, window)
        if previous and not is_contiguous:
            yield previous, range(len(previous.groups) // 2 + 1, len(previous.groups))
        if window:
            middle = len(window.groups) // 2
            yield window, range(middle if is_contiguous else 0, middle + 1)
        previous = window
