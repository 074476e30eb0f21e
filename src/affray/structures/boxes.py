"""Bounding-box geometry, and conversion between frame and crop coordinates."""

import numpy as np
from numpy.typing import NDArray

Box = tuple[float, float, float, float]
"""Corners x1, y1, x2, y2, from 0 to 1 in the displayed frame."""


def compute_area(box: Box) -> float:
    return max(box[2] - box[0], 0.0) * max(box[3] - box[1], 0.0)


def get_centre(box: Box) -> tuple[float, float]:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def contains_point(box: Box, point: tuple[float, float]) -> bool:
    return box[0] <= point[0] <= box[2] and box[1] <= point[1] <= box[3]


def compute_iou(first: Box, second: Box) -> float:
    """Return the intersection over union of `first` and `second`."""
    width = min(first[2], second[2]) - max(first[0], second[0])
    height = min(first[3], second[3]) - max(first[1], second[1])
    if width <= 0 or height <= 0:
        return 0.0
    intersection = width * height
    return intersection / (compute_area(first) + compute_area(second) - intersection)


def compute_areas(boxes: NDArray[np.float32]) -> NDArray[np.float32]:
    """Return the areas [N] of `boxes` [N, 4]."""
    return np.asarray((boxes[:, 2:] - boxes[:, :2]).prod(axis=1))


def compute_intersections(
    boxes: NDArray[np.float32], box: NDArray[np.float32]
) -> NDArray[np.float32]:
    """Return the areas [N] of the intersections of `boxes` [N, 4] with `box` [4]."""
    sides = np.minimum(boxes[:, 2:], box[2:]) - np.maximum(boxes[:, :2], box[:2])
    return np.asarray(np.maximum(sides, 0).prod(axis=1))


def interpolate_box(first: Box, second: Box, fraction: float) -> Box:
    x1, y1, x2, y2 = (a + (b - a) * fraction for a, b in zip(first, second, strict=True))
    return x1, y1, x2, y2


def to_frame_coordinates(box: Box, crop_box: Box) -> Box:
    """Convert `box`, which is relative to `crop_box`, to frame coordinates."""
    x, y = crop_box[:2]
    width, height = crop_box[2] - x, crop_box[3] - y
    return x + box[0] * width, y + box[1] * height, x + box[2] * width, y + box[3] * height


def to_crop_coordinates(box: Box, crop_box: Box) -> Box:
    """Invert `to_frame_coordinates`."""
    x, y = crop_box[:2]
    width, height = crop_box[2] - x, crop_box[3] - y
    return (box[0] - x) / width, (box[1] - y) / height, (box[2] - x) / width, (box[3] - y) / height


def clip_box(box: Box) -> Box:
    x1, y1, x2, y2 = (min(max(corner, 0.0), 1.0) for corner in box)
    return x1, y1, x2, y2
