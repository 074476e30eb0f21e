"""Sampling frames by time, never by index, and grouping them."""

import math
from collections import deque
from collections.abc import Iterable, Iterator

import numpy as np

from affray.structures.frame_group import GROUP_SIZE, FrameGroup
from affray.video import limits
from affray.video.decoding.reader import Frame
from affray.video.transforms.resize import LetterboxResizer

_MIN_LOW_RATE_INTERVALS = 3
_TIE_TOLERANCE_SECONDS = 2e-3
"""Breaks ties towards the earlier frame, regardless of how timestamps were rounded."""


class FrameSampler:
    """Selects the frame nearest to each sample time, `(index + phase) / fps`.

    It yields no samples in a gap, or in a segment whose frame rate is too low. `gap_seconds` and
    `low_rate_seconds` count those seconds.
    """

    def __init__(self, fps: float, *, phase: float = 0.0) -> None:
        self.fps = fps
        self._phase = phase
        self.gap_seconds = 0.0
        self.low_rate_seconds = 0.0
        self._long_interval_count = 0
        self._was_regular = False
        self._unclassified_seconds = 0.0

    def sample_frames(self, frames: Iterable[Frame]) -> Iterator[tuple[int, Frame]]:
        """Yield each sample's index and the nearest of `frames`."""
        previous = None
        index = 0
        interval = 0.0
        for frame in frames:
            if previous is not None and self._accept_interval(
                interval := frame.time - previous.time
            ):
                while (time := self._get_sample_time(index)) <= frame.time:
                    is_previous = time - previous.time <= frame.time - time + _TIE_TOLERANCE_SECONDS
                    yield index, previous if is_previous else frame
                    index += 1
            else:
                index = math.ceil(frame.time * self.fps - self._phase)
                interval = 0.0
            previous = frame
        while previous is not None and self._get_sample_time(index) < previous.time + interval:
            yield index, previous
            index += 1

    def _get_sample_time(self, index: int) -> float:
        return (index + self._phase) / self.fps

    def _accept_interval(self, interval: float) -> bool:
        """Return whether to sample within a frame `interval`, and count its seconds if not.

        One long interval is dropped frames. Several consecutive ones are a low frame rate.
        """
        was_regular = self._was_regular
        self._was_regular = interval <= limits.MAX_FRAME_INTERVAL_SECONDS
        if self._was_regular:
            self._long_interval_count, self._unclassified_seconds = 0, 0.0
            return True
        self._long_interval_count += 1
        if was_regular and interval <= limits.MAX_FRAME_HOLD_SECONDS:
            return True
        self.gap_seconds += interval
        self._unclassified_seconds += interval
        if self._long_interval_count >= _MIN_LOW_RATE_INTERVALS:
            self.gap_seconds -= self._unclassified_seconds
            self.low_rate_seconds += self._unclassified_seconds
            self._unclassified_seconds = 0.0
        return False


def group_frames(
    frames: Iterable[Frame], sampler: FrameSampler, resizer: LetterboxResizer
) -> Iterator[FrameGroup]:
    """Yield groups aligned to multiples of `GROUP_SIZE` samples, omitting incomplete ones."""
    images = []
    sampled_frames: deque[Frame] = deque(maxlen=GROUP_SIZE)
    crop_box = (0.0, 0.0, 1.0, 1.0)
    next_index = 0
    for index, frame in sampler.sample_frames(frames):
        if index % GROUP_SIZE == 0:
            first_image, crop_box = resizer.resize_frame(frame)
            images = [first_image]
        elif index == next_index and images:
            images.append(resizer.render_crop(frame, crop_box))
        else:
            images = []
        next_index = index + 1
        sampled_frames.append(frame)
        if len(images) == GROUP_SIZE:
            start, end = (next_index - GROUP_SIZE) / sampler.fps, next_index / sampler.fps
            yield FrameGroup(start, end, np.stack(images), crop_box, tuple(sampled_frames))
