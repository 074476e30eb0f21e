"""Finding motion that the model cannot score, for files and cameras alike.

It compares the decoded frames with the groups that reach the model, so it does not depend on why
a frame was skipped. Frames that a scored segment covers are never examined.
"""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from affray.detection.windows import MIN_GROUP_COUNT
from affray.structures.frame_group import GROUP_SIZE, FrameGroup, Pixels
from affray.structures.intervals import Interval
from affray.video.decoding.reader import Frame
from affray.video.limits import MAX_FPS, MAX_FRAME_INTERVAL_SECONDS
from affray.video.transforms.masks import Polygon, apply_masks
from affray.video.transforms.resize import FrameScaler

HISTORY_SECONDS = 4.0
"""The duration of the earlier groups that a result can depend on."""

_PROBE_FPS = 10
"""The frames per second that are retained until it is known whether a scored group covers them."""
_PROBE_SIZE = 224, 128
_MIN_CHANGED_FRACTION = 0.0015
_REPEAT_RATIO = 0.2
"""A step is a repeat if it changes at most this fraction of the pixels that a real step changes."""


class _Sample(NamedTuple):
    time: float
    pixels: Pixels
    change: float
    """The fraction of pixels that differ from the previous sample."""


class CoverageMonitor:
    """Calls `on_unscored` with each step between two frames whose motion is not scored.

    `fps` is the sampling rate. Pass the sampler's input through `observe_frames`, and the groups
    made from it through `observe_groups`.
    """

    def __init__(
        self,
        fps: float,
        on_unscored: Callable[[Interval], None],
        get_masks: Callable[[], Sequence[Polygon]] = tuple,
    ) -> None:
        self._fps, self._on_unscored, self._get_masks = fps, on_unscored, get_masks
        # Groups lie on a fixed grid, so less than one is lost at each end of any segment.
        self._margin_seconds = (GROUP_SIZE + 1) / fps
        self._pending_frames: deque[Frame] = deque()
        self._covered_interval = Interval(-math.inf, -math.inf)
        self._last_uncovered_probe: tuple[float, Pixels] | None = None
        self._scaler = FrameScaler("gray")
        self._samples: deque[_Sample] = deque(maxlen=math.ceil(HISTORY_SECONDS * fps) + 2)

    def observe_frames(self, frames: Iterable[Frame]) -> Iterator[Frame]:
        max_delay = (
            self._margin_seconds
            + MIN_GROUP_COUNT * GROUP_SIZE / self._fps
            + MAX_FRAME_INTERVAL_SECONDS
        )
        slot, frame_count = -1, 0
        for frame in frames:
            if (frame_slot := int(frame.time * _PROBE_FPS + 1e-3)) != slot:
                slot, frame_count = frame_slot, 0
                self._pending_frames.append(frame)
            frame_count += 1
            if frame_count == 1.2 * MAX_FPS // _PROBE_FPS and self._pending_frames:
                # Sampling skips nearly all frames whose timestamps are this close together.
                self._report_burst(self._pending_frames[-1], frame)
            yield frame
            self._resolve_frames(frame.time - max_delay)

    def observe_groups(self, groups: Iterable[FrameGroup]) -> Iterator[FrameGroup]:
        previous, segment_start, segment_length = None, 0.0, 0
        for group in groups:
            if previous is None or previous.end != group.start:
                segment_start, segment_length = group.start, 0
            segment_length += 1
            if previous is None or segment_length == 1 or previous.crop_box != group.crop_box:
                self._samples.clear()
            if segment_length >= MIN_GROUP_COUNT:
                self._resolve_frames(segment_start - self._margin_seconds)
                self._covered_interval = Interval(
                    segment_start - self._margin_seconds, group.end + self._margin_seconds
                )
                self._resolve_frames(group.end)
            for index, pixels in enumerate(apply_masks(group, self._get_masks()).pixels):
                self._add_sample(group.start + index / self._fps, _subsample_gray(pixels))
            previous = group
            yield group
        self._resolve_frames(math.inf)

    def _resolve_frames(self, end: float) -> None:
        """Release the pending frames before `end`, and report motion between uncovered ones."""
        while self._pending_frames and self._pending_frames[0].time < end:
            frame = self._pending_frames.popleft()
            if self._covered_interval.start <= frame.time <= self._covered_interval.end:
                self._last_uncovered_probe = None
                continue
            previous, pixels = self._last_uncovered_probe, self._render_probe(frame)
            if previous and measure_change(previous[1], pixels) >= _MIN_CHANGED_FRACTION:
                self._on_unscored(Interval(previous[0], frame.time))
            self._last_uncovered_probe = frame.time, pixels

    def _report_burst(self, first: Frame, last: Frame) -> None:
        if measure_change(*map(self._render_probe, (first, last))) >= _MIN_CHANGED_FRACTION:
            self._on_unscored(Interval(first.time, last.time))

    def _render_probe(self, frame: Frame) -> Pixels:
        pixels = self._scaler.scale_upright(frame, *_PROBE_SIZE)
        probe = FrameGroup(0, 0, np.stack([pixels] * GROUP_SIZE), (0, 0, 1, 1))
        return _subsample_gray(apply_masks(probe, self._get_masks()).pixels[0])

    def _add_sample(self, time: float, pixels: Pixels) -> None:
        samples = self._samples
        change = measure_change(samples[-1].pixels, pixels) if samples else 0.0
        if samples and samples[-1].change >= max(_MIN_CHANGED_FRACTION, change / _REPEAT_RATIO):
            self._report_repeats(list(samples))
        samples.append(_Sample(time, pixels, change))

    def _report_repeats(self, samples: list[_Sample]) -> None:
        """Report the last of `samples` if it ends a run of repeats in slow, padded video."""
        last = samples[-1]
        limit, index = _REPEAT_RATIO * last.change, len(samples) - 2
        while index > 0 and samples[index].change <= limit:
            index -= 1
        first = samples[index]
        if (
            len(samples) - index <= GROUP_SIZE
            or last.time - first.time <= 1.1 * MAX_FRAME_INTERVAL_SECONDS
        ):
            return
        if index:
            before = samples[index - 1]
            is_pause = before.change > _REPEAT_RATIO * max(first.change, last.change)
            is_oscillation = measure_change(before.pixels, last.pixels) <= limit
            if is_pause or is_oscillation:
                return
        elif np.median([sample.change for sample in samples[1:-1]]) >= _MIN_CHANGED_FRACTION:
            return  # Scored motion, which is small only in comparison with a scene cut.
        self._on_unscored(Interval(first.time, last.time))


def measure_change(first: Pixels, second: Pixels) -> float:
    """Return the fraction of pixels that differ visibly, excluding a timestamp overlay."""
    difference = np.abs(np.subtract(first, second, dtype=np.int16))
    row_counts = (difference > max(6, int(first[::4, ::4].std() / 3))).sum(axis=1)
    band_height = len(row_counts) // 5
    for band in (row_counts[:band_height], row_counts[-band_height:]):
        if np.count_nonzero(band) <= 0.6 * band_height:  # No taller than a line of text.
            band[:] = 0
    return float(row_counts.sum() / difference.size)


def _subsample_gray(pixels: Pixels) -> Pixels:
    return (pixels[::2, ::2] if pixels.ndim == 2 else pixels[::2, ::2, 1]).copy()
