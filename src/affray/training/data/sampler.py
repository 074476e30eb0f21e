"""Sampling short sequences of frames from cached clips."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from torch import Tensor

from affray.training.data.augmentation import sample_log_uniform
from affray.training.data.cache import CachedClip

Times = NDArray[np.float64]

_MOTION_THRESHOLD = 12
"""A pixel counts as moving if it changes by more gray levels than this within a group."""
_LOW_FRAME_RATES = (5, 6, 8, 10)


def read_frames_at(source: CachedClip, times: Times) -> Tensor:
    """Return the 8-bit frames of `source` that are nearest to `times`."""
    return torch.from_numpy(source.read_frames(source.find_nearest_indices(times)))


class ClipSampler:
    """Samples frames at `frame_offsets` seconds, scaled by a playback speed in `speed_range`.

    The probability of a clip grows sublinearly with its duration and the size of its group. Calm
    clips are weighted by motion, because a static scene is uninformative. Fights are not, because
    that would undersample distant ones.
    """

    def __init__(
        self, clips: Sequence[CachedClip], frame_offsets: Times, speed_range: tuple[float, float]
    ) -> None:
        self._frame_offsets, self._speed_range = frame_offsets, speed_range
        group_sizes = Counter(source.clip.group for source in clips if source.clip.group)
        self._anchors = []
        weights = []
        for source in clips:
            frame_groups = source.groups
            group_size = group_sizes.get(source.clip.group or "", 1)
            clip_weight = len(frame_groups) ** -0.67 * group_size**-0.25
            for group in frame_groups:
                first, _, last = group.pixels[:, ::2, ::2].astype(np.int16)
                motion = np.mean(np.abs(first - last) > _MOTION_THRESHOLD)
                self._anchors.append((source, (group.start + group.end) / 2))
                motion_weight = 1 if source.clip.fight else np.clip(motion, 0.002, 0.04) ** 0.25
                weights.append(clip_weight * motion_weight)
        self._cumulative_weights = np.cumsum(weights)

    def draw_sample(self, rng: Generator) -> tuple[CachedClip, Times]:
        """Return a clip, and the times of the sample's frames in it."""
        total_weight = self._cumulative_weights[-1]
        index = np.searchsorted(self._cumulative_weights, rng.uniform(0, total_weight))
        source, anchor_time = self._anchors[int(index)]
        speed = sample_log_uniform(rng, *self._speed_range)
        times = self._frame_offsets * speed
        if speed > 0.5 and rng.random() < 0.15:
            fps = rng.choice(_LOW_FRAME_RATES)
            times = np.round(times * fps + rng.random()) / fps
        duration = source.times[-1]
        start = np.clip(anchor_time - rng.uniform(0, times[-1]), 0, max(duration - times[-1], 0))
        # Times past the end of the clip are reflected.
        times = duration - np.abs(duration - (times + start + rng.uniform(0, 0.1)) % (2 * duration))
        return source, times[::-1] if rng.random() < 0.3 else times
