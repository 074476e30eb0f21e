"""Frame differences within a group: still scenes, duplicate frames, and small moving regions."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, reduce

import numpy as np
from numpy.typing import NDArray

from affray.structures.frame_group import FloatArray, FrameGroup, Pixels

_MIN_MOVING_PIXELS = 8
"""Among every fourth pixel. An on-screen clock changes fewer, and the smallest fight far more."""

_NOISE_LEVELS = 8
"""The gray levels by which two encodings of one frame may differ."""
_MIN_DISTINCT_PIXELS = 10
_MAX_DUPLICATE_RATIO = 0.15
"""A frame is a duplicate if it changes at most this fraction as many pixels as the other step."""
_DIFFERENCE_GAIN = 0.4
"""The replacement steps are about 1.5 times the usual length. Unscaled, walking scores high."""

_TILE_SIZE = 4
"""The pixels on each side of one element of a motion map."""
_CENTRE_TILES, _SURROUND_TILES = 3, 9
_SURROUND_WEIGHT = 2.0


def is_still(group: FrameGroup) -> bool:
    """Return whether `group` has no motion. As in the model, change is relative to contrast."""
    frames = group.pixels[:, ::2, ::2].copy()
    change = frames.max(axis=0) - frames.min(axis=0)
    threshold = 1 + frames[1, ::4, ::4].std() / 8
    return bool(np.count_nonzero(change > int(threshold)) < _MIN_MOVING_PIXELS)


def replace_duplicate_frames(groups: Iterable[FrameGroup]) -> Iterator[FrameGroup]:
    """Yield `groups` without the duplicate frames of a camera below the sampling rate.

    A model scores such a pause in the motion as calm. Exporters pad low-rate video to 25 fps, so
    duplicates are detected by content and not by timestamp.
    """
    previous = None
    for group in groups:
        yield remove_repeated_frame(group, previous)
        previous = group


def remove_repeated_frame(group: FrameGroup, previous: FrameGroup | None) -> FrameGroup:
    """If `group` has only two distinct frames, prepend the last distinct one of `previous`."""
    if previous is None or (previous.end, previous.crop_box) != (group.start, group.crop_box):
        return group
    first, middle, last = group.pixels
    min_count, max_count = sorted(
        (_count_changed_pixels(first, middle), _count_changed_pixels(middle, last))
    )
    if max_count >= _MIN_DISTINCT_PIXELS and min_count <= _MAX_DUPLICATE_RATIO * max_count:
        for earlier in previous.pixels[::-1]:
            if _count_changed_pixels(earlier, first) > _MAX_DUPLICATE_RATIO * max_count:
                differences = np.stack([earlier, first, last]).astype(np.float32) - first
                pixels = np.rint(first + _DIFFERENCE_GAIN * differences).astype(np.uint8)
                return replace(group, pixels=pixels)
    return group


def _count_changed_pixels(first: Pixels, second: Pixels) -> int:
    """Return how many of every fourth pixel differ between `first` and `second`."""
    difference = np.subtract(first[::2, ::2], second[::2, ::2], dtype=np.int16)
    return int(np.count_nonzero(np.abs(difference) > _NOISE_LEVELS))


class SmallMotionMeter:
    """Finds motion that is strong in one region and absent around it, by a centre-surround filter.

    It takes the overlapping windows of one stream, and measures each group only once.
    """

    def __init__(self) -> None:
        self._root_energies: dict[float, FloatArray] = {}

    def measure_groups(self, groups: Sequence[FrameGroup]) -> FloatArray:
        """Return a map that is positive where motion is small and persists through `groups`."""
        cached = self._root_energies
        self._root_energies = {
            group.start: cached[group.start]
            if group.start in cached
            else _compute_root_energy(group)
            for group in groups
        }
        # Averaging the square roots favours stationary motion over that of a passing person.
        energy = np.mean(list(self._root_energies.values()), axis=0) ** 2
        surround = _blur_map(energy, _SURROUND_TILES)
        return _blur_map(energy, _CENTRE_TILES) - _SURROUND_WEIGHT * surround


def _compute_root_energy(group: FrameGroup) -> FloatArray:
    """Return the square root of each tile's mean change, relative to the frame's contrast."""
    change = np.abs(np.diff(group.pixels.astype(np.int16), axis=0))
    # Adding slices is faster than summing over an axis. A matrix product this large would start
    # BLAS's threads, which then spin on the other cores.
    rows = _sum_tiles(change[0] + change[1])
    means = _sum_tiles(rows.T).T / np.float32(_TILE_SIZE**2)
    contrast = float(group.pixels[0, ::4, ::4].std()) + 8
    return np.sqrt(means / contrast)


def _sum_tiles(values: NDArray[np.int16]) -> NDArray[np.int16]:
    """Sum each `_TILE_SIZE` consecutive rows of `values`."""
    length = len(values) - len(values) % _TILE_SIZE
    return reduce(np.add, (values[offset:length:_TILE_SIZE] for offset in range(_TILE_SIZE)))


def _blur_map(values: FloatArray, kernel_size: int) -> FloatArray:
    rows, columns = (_get_mean_filter_matrix(length, kernel_size) for length in values.shape)
    return rows @ values @ columns.T


@cache
def _get_mean_filter_matrix(length: int, kernel_size: int) -> FloatArray:
    is_inside = np.abs(np.arange(length)[:, None] - np.arange(length)) <= kernel_size // 2
    return np.asarray(is_inside / is_inside.sum(axis=1, keepdims=True), np.float32)
