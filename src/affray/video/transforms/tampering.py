"""Detecting a frozen or covered camera.

Both detectors ignore the top and bottom of the frame, where the on-screen name and clock are
still drawn.
"""

import math
from collections import deque

import numpy as np
from numpy.typing import NDArray

from affray.structures.frame_group import FloatArray, FrameGroup
from affray.video.decoding.reader import Frame
from affray.video.transforms.resize import get_first_plane

_Samples = NDArray[np.int16]

_MARGIN_DIVISOR = 8
"""The height divided by this is ignored at the top, and at the bottom."""

_PATCH_SIZE, _BLOCK_SIZE = 4, 16
_MIN_DETAIL_LEVELS = 2.0
"""The mean second difference between the patches of a block with detail, in gray levels."""
_MIN_DETAILED_FRACTION = 0.02

_SAMPLE_INTERVAL_SECONDS = 0.4
_MIN_MOTION_LEVELS = 20
"""Compression alone changes few pixels by this many gray levels."""
_MIN_MOVING_FRACTION = 0.001
_MIN_TEXTURE_LEVELS = 4
_MIN_NOISY_FRACTION = 0.1
"""Sensor noise changes over half of the textured pixels from one keyframe to the next."""
_STALE_WINDOW_SECONDS = 60.0
"""The camera is frozen while two stale keyframes are at most this old."""


def is_covered(group: FrameGroup) -> bool:
    """Return whether `group` has almost no detail. Shading by a lens cap or a hand has none."""
    image = group.pixels[0] if group.pixels.ndim == 3 else group.pixels[0, ..., 1]
    margin = len(image) // _MARGIN_DIVISOR
    # Averaging over patches removes the noise of a camera at high gain.
    patches = _compute_block_means(image[margin:-margin].astype(np.float32), _PATCH_SIZE)
    horizontal = np.abs(np.diff(patches, 2, axis=1))[1:-1]
    vertical = np.abs(np.diff(patches, 2, axis=0))[:, 1:-1]
    detail = _compute_block_means(np.maximum(horizontal, vertical), _BLOCK_SIZE // _PATCH_SIZE)
    return bool((detail > _MIN_DETAIL_LEVELS).mean() < _MIN_DETAILED_FRACTION)


def _compute_block_means(values: FloatArray, size: int) -> FloatArray:
    row_count, column_count = len(values) // size, values.shape[1] // size
    cropped = values[: row_count * size, : column_count * size]
    row_sums = cropped.reshape(row_count, size, -1).sum(axis=1)
    block_sums = row_sums.reshape(row_count, column_count, size).sum(axis=2)
    return np.asarray(block_sums / size**2, np.float32)


class FreezeDetector:
    """Distinguishes a frozen camera from a still scene.

    An encoder also sends a still scene as identical frames, so those prove nothing. But it encodes
    each keyframe independently, which exposes a live sensor's noise. A frozen camera has none.
    """

    def __init__(self) -> None:
        self.motion_count = 0
        """The number of sampled frames that differed visibly from the previous one."""
        self._keyframes: deque[_Samples] = deque(maxlen=8)
        self._previous: _Samples | None = None
        self._sample_time = self._keyframe_time = -math.inf
        self._has_duplicate = False
        self._stale_times: deque[float] = deque(maxlen=2)

    @property
    def is_frozen(self) -> bool:
        times = self._stale_times
        return len(times) == 2 and self._sample_time - times[0] < _STALE_WINDOW_SECONDS

    def update_frame(self, frame: Frame, time: float) -> None:
        """Process `frame`. Unlike `frame.time`, `time` must increase across reconnections."""
        is_keyframe = (
            frame.image.key_frame and time - self._keyframe_time >= 2 * _SAMPLE_INTERVAL_SECONDS
        )
        if not is_keyframe and time - self._sample_time < _SAMPLE_INTERVAL_SECONDS:
            return
        samples, previous = _sample_pixels(frame), self._previous
        if (
            previous is None
            or previous.shape != samples.shape
            or self._detect_motion(previous, samples)
        ):
            self.motion_count += previous is not None
            self._keyframes.clear()
            self._stale_times.clear()
            self._has_duplicate = False
        self._previous, self._sample_time = samples, time
        if is_keyframe:
            if self._keyframes and self._is_stale(samples):
                self._stale_times.append(time)
            self._keyframes.append(samples)
            self._keyframe_time, self._has_duplicate = time, False

    def _detect_motion(self, previous: _Samples, samples: _Samples) -> bool:
        change = np.abs(samples - previous)
        self._has_duplicate |= not change.any()
        moving_count = np.count_nonzero(change > _MIN_MOTION_LEVELS)
        return bool(moving_count > _MIN_MOVING_FRACTION * change.size)

    def _is_stale(self, samples: _Samples) -> bool:
        # Flat and saturated regions encode identically regardless of noise.
        is_textured = np.abs(np.diff(samples, append=samples[:, -1:])) > _MIN_TEXTURE_LEVELS
        if not is_textured.any():
            return self._has_duplicate
        changed_fraction = min(
            float((keyframe != samples)[is_textured].mean()) for keyframe in self._keyframes
        )
        # A looped recording of a still scene repeats its keyframes, but not consecutive frames.
        return changed_fraction < _MIN_NOISY_FRACTION if changed_fraction else self._has_duplicate


def _sample_pixels(frame: Frame) -> _Samples:
    """Return a strided sample of the first plane, since scaling would remove the noise."""
    plane = get_first_plane(frame.image)
    margin, stride = len(plane) // _MARGIN_DIVISOR, max(1, plane.shape[1] // 160)
    return plane[margin:-margin:stride, ::stride].astype(np.int16)
