"""Decoding bounding boxes from a box head's rows, or from a class activation map."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from affray.detection.windows import SCORE_DIGITS
from affray.structures.boxes import Box, compute_areas, compute_intersections
from affray.structures.frame_group import FloatArray

_MAX_BOX_COUNT = 8
_NMS_IOU = 0.4
"""Boxes of one class with a higher IoU are merged."""
_NMS_CONTAINMENT = 0.8
"""A box is also suppressed if the intersection exceeds this fraction of the smaller box."""
_COMPONENT_LEVEL = 0.6
"""The minimum value of a connected component, as a fraction from the map's median to its peak."""


class Detection(NamedTuple):
    """One bounding box in one group."""

    score: float
    class_index: int
    """An index into `ModelCard.classes`."""
    box: Box


def interpolate_cells(
    cells: FloatArray, width: int, height: int, crop_box: Box = (0, 0, 1, 1)
) -> FloatArray:
    """Resample the map `cells` [h, w] of `crop_box` to [height, width], with 0 outside the crop."""
    rows = _get_interpolation_matrix(height, cells.shape[0], crop_box[1], crop_box[3])
    columns = _get_interpolation_matrix(width, cells.shape[1], crop_box[0], crop_box[2])
    return rows @ cells @ columns.T


@lru_cache(maxsize=16)
def _get_interpolation_matrix(
    pixel_count: int, cell_count: int, start: float, end: float
) -> FloatArray:
    """Return linear weights [pixel_count, cell_count]. A cell is centred on its first pixel."""
    positions = ((np.arange(pixel_count) + 0.5) / pixel_count - start) / (end - start) * cell_count
    weights = 1 - np.abs(positions.clip(0, cell_count - 1)[:, None] - np.arange(cell_count))
    is_inside = (positions >= 0) & (positions <= cell_count)
    return np.asarray(weights.clip(0) * is_inside[:, None], np.float32)


def average_boxes(boxes: FloatArray, max_score: float) -> FloatArray:
    """Average `boxes` [T, cells, 4 + classes] over T, and scale the top score to `max_score`."""
    weights = boxes[..., 4:].max(axis=-1, keepdims=True) + 1e-9
    rows: FloatArray = boxes.mean(axis=0)
    rows[:, :4] = (boxes[..., :4] * weights).sum(axis=0) / weights.sum(axis=0)
    rows[:, 4:] *= max_score / (rows[:, 4:].max() + 1e-9)
    return rows


def apply_weighted_nms(rows: FloatArray, min_score_ratio: float) -> Iterator[Detection]:
    """Apply non-maximum suppression with box voting to `rows` [cells, 4 + classes].

    A box is ignored if it scores under `min_score_ratio` times the top score.
    """
    cell_indices, class_indices = np.nonzero(rows[:, 4:] >= min_score_ratio * rows[:, 4:].max())
    corners, scores = rows[cell_indices, :4], rows[cell_indices, 4 + class_indices]
    areas = compute_areas(corners) + 1e-9
    is_remaining = np.ones(len(scores), bool)
    for _ in range(_MAX_BOX_COUNT):
        best = int(np.where(is_remaining, scores, -1).argmax())
        is_comparable = is_remaining & (class_indices == class_indices[best])
        intersections = compute_intersections(corners, corners[best]) * is_comparable
        is_merged = intersections > _NMS_IOU * (areas + areas[best] - intersections)
        is_merged[best] = True
        votes = is_merged * (scores + 1e-9)
        x1, y1, x2, y2 = (votes @ corners / votes.sum()).tolist()
        yield Detection(float(scores[best]), int(class_indices[best]), (x1, y1, x2, y2))
        max_intersections = _NMS_CONTAINMENT * np.minimum(areas, areas[best])
        is_remaining &= ~is_merged & (intersections <= max_intersections)
        if not is_remaining.any():
            return


def extract_cam_boxes(
    cells: FloatArray, max_score: float, min_score_ratio: float
) -> Iterator[Detection]:
    """Yield a box for each connected component of the logit map `cells` [h, w].

    The highest component gets `max_score`. Each other gets the logit of `max_score` minus the
    difference between the peaks, and must score over `min_score_ratio` times `max_score`.
    """
    height, width = cells.shape
    values: list[float] = cells.ravel().tolist()
    order = sorted(range(len(values)), key=values.__getitem__, reverse=True)
    median, maximum = values[order[len(order) // 2]], values[order[0]]
    complement = max(1 - max_score, 10**-SCORE_DIGITS)  # A score can be 1 only through rounding.
    visited: set[int] = set()
    for peak in order:
        odds_ratio = math.exp(values[peak] - maximum)
        score = max_score * odds_ratio / (complement + (1 - complement) * odds_ratio)
        if visited and (values[peak] <= median or score <= min_score_ratio * max_score):
            return
        if peak in visited:
            continue
        min_value = median + _COMPONENT_LEVEL * (values[peak] - median)
        component = _flood_fill(values, width, peak, min_value, visited)
        if component.isdisjoint(visited):
            rows, columns = zip(*(divmod(cell, width) for cell in component), strict=True)
            x1, x2 = _compute_extent(min(columns), max(columns), width)
            y1, y2 = _compute_extent(min(rows), max(rows), height)
            yield Detection(score, 0, (x1, y1, x2, y2))
        visited |= component


def _flood_fill(
    values: list[float], width: int, seed: int, min_value: float, visited: set[int]
) -> set[int]:
    """Return the cells of at least `min_value` connected to `seed`, stopping at `visited` ones."""
    component, frontier = {seed}, [seed]
    while frontier:
        cell = frontier.pop()
        column = cell % width
        for index in (cell - width, cell + width, cell - (column > 0), cell + (column < width - 1)):
            if 0 <= index < len(values) and index not in component and values[index] >= min_value:
                component.add(index)
                if index not in visited:
                    frontier.append(index)
    return component


def _compute_extent(first: int, last: int, cell_count: int) -> tuple[float, float]:
    """Return the coordinates, from 0 to 1, that the cells `first` to `last` cover on one axis."""
    # Padded, strided convolutions centre each cell on its first pixel, not on its middle.
    end = 1.0 if last == cell_count - 1 else (last + 0.5) / cell_count
    return max(first - 0.5, 0) / cell_count, end
