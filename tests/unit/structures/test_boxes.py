import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from affray.structures.boxes import (
    compute_areas,
    compute_intersections,
    compute_iou,
    to_crop_coordinates,
    to_frame_coordinates,
)

origins, sides = st.floats(0, 0.9), st.floats(0.01, 1)
boxes = st.builds(
    lambda x, y, width, height: (x, y, x + width, y + height), origins, origins, sides, sides
)


@given(boxes, boxes)
def test_to_frame_coordinates_inverts_to_crop_coordinates(box, crop_box):
    assert to_frame_coordinates(to_crop_coordinates(box, crop_box), crop_box) == pytest.approx(box)


@given(boxes, boxes, boxes)
def test_compute_iou_is_bounded_symmetric_and_invariant_to_cropping(first, second, crop_box):
    iou = compute_iou(first, second)
    assert 0 <= iou <= 1 + 1e-9 and iou == pytest.approx(compute_iou(second, first))
    cropped = [to_crop_coordinates(box, crop_box) for box in (first, second)]
    assert compute_iou(*cropped) == pytest.approx(iou, abs=1e-9)


@given(boxes, boxes)
def test_compute_intersections_agrees_with_compute_iou(first, second):
    corners = np.array([first, second])
    intersection = compute_intersections(corners, corners[0])[1]
    iou = intersection / (compute_areas(corners).sum() - intersection)
    assert iou == pytest.approx(compute_iou(first, second), abs=1e-9)
