"""Greedy IoU association of the boxes of two consecutive frames."""

from collections.abc import Callable, Sequence

from affray.structures.boxes import Box, compute_iou


def associate_boxes(
    previous_boxes: Sequence[Box],
    current_boxes: Sequence[Box],
    *,
    min_iou: float = 0.0,
    get_weight: Callable[[int, int], float | None] | None = None,
) -> dict[int, int]:
    """Match overlapping boxes one to one, in descending order of IoU times weight.

    `get_weight(previous_index, current_index)` returns None for a pair that must not match.
    Return the index in `previous_boxes` for each matched index in `current_boxes`.
    """
    candidates = sorted(
        (-iou * weight, previous_index, current_index)
        for previous_index, previous_box in enumerate(previous_boxes)
        for current_index, current_box in enumerate(current_boxes)
        if (iou := compute_iou(previous_box, current_box)) > 0
        and iou >= min_iou
        and (weight := get_weight(previous_index, current_index) if get_weight else 1.0) is not None
    )
    matches: dict[int, int] = {}
    for _, previous_index, current_index in candidates:
        if current_index not in matches and previous_index not in matches.values():
            matches[current_index] = previous_index
    return matches
