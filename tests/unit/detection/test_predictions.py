from dataclasses import replace

import numpy as np
import pytest

from affray.detection.predictions import GroupPrediction
from affray.detection.windows import ScoredWindow
from affray.structures.frame_group import FrameGroup
from tests.support.models import FULL_FRAME


def decode_detections(cells=None, boxes=None, crop_box=FULL_FRAME, score=0.5):
    cells = np.zeros((2, 2)) if cells is None else cells
    boxes = None if boxes is None else np.array([boxes], np.float32)
    window = ScoredWindow(
        "causal", score, (FrameGroup(0, 0.4, None, crop_box),), np.zeros(1), cells[None], boxes
    )
    return GroupPrediction(window, 0).get_detections()


@pytest.mark.parametrize(
    ("crop_box", "expected"),
    [
        (FULL_FRAME, (0.15, 0.35, 0.45, 0.55)),
        ((0.0, 0.25, 1.0, 0.75), (0.15, 0.425, 0.45, 0.525)),
        ((-0.5, 0.0, 1.5, 1.0), (0.0, 0.35, 0.4, 0.55)),
    ],
)
def test_get_detections_activation_map_gives_box_for_each_component(crop_box, expected):
    cells = np.zeros((10, 10), np.float32)
    cells[4:6, 2:5], cells[4, 5], cells[8, 8] = 5, 2.5, 4
    first, second = decode_detections(cells, crop_box=crop_box, score=0.9)
    assert (first.box, first.score) == (pytest.approx(expected), pytest.approx(0.9))
    assert second.score == pytest.approx(1 / (1 + np.e / 9))


def test_get_detections_averages_adjacent_groups_except_for_localiser():
    rows = [(0.1, 0.1, 0.5, 0.5, 0.6), (0.4, 0.1, 0.8, 0.5, 0.3), (0, 0, 1, 1, 0), (0, 0, 1, 1, 1)]
    groups = tuple(
        FrameGroup(0.4 * index, 0.4 * (index + 1), None, FULL_FRAME) for index in range(4)
    )
    window = ScoredWindow(
        "causal", 0.8, groups, np.zeros(4), np.zeros((4, 1, 1)), np.float32(rows)[:, None]
    )
    assert GroupPrediction(window, 1).get_detections() == [
        (pytest.approx(0.8), 0, (0.2, 0.1, 0.6, 0.5))
    ]
    assert (
        GroupPrediction(replace(window, model_type="localiser"), 1).get_detections()[0].box
        == rows[1][:4]
    )


def test_get_detections_merges_overlapping_boxes_of_same_class():
    rows = [
        [0.1, 0.1, 0.5, 0.5, 0.6, 0.0],
        [0.1, 0.1, 0.5, 0.6, 0.4, 0.3],
        [0.2, 0.2, 0.3, 0.3, 0.5, 0.0],
        [0.6, 0.6, 0.9, 0.9, 0.2, 0.01],
    ]
    assert decode_detections(boxes=rows) == [
        (pytest.approx(0.5), 0, (0.1, 0.1, 0.5, 0.54)),
        (pytest.approx(0.25), 1, (0.1, 0.1, 0.5, 0.6)),
        (pytest.approx(0.5 / 3), 0, (0.6, 0.6, 0.9, 0.9)),
    ]
