from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from affray.datasets.annotations import AnnotatedVideo, Tube
from affray.evaluation.box_metrics import (
    FrameDetection,
    compute_frame_ap,
    compute_tube_iou,
    compute_video_ap,
)


def build_box(left_percent, right_percent):
    """Return a full-height box, so that each IoU is a one-dimensional calculation."""
    return left_percent / 100, 0.0, right_percent / 100, 1.0


LEFT, RIGHT = build_box(0, 40), build_box(60, 100)


def build_tube(frame_indices, box=LEFT, score=1.0, label="fight"):
    return Tube(label, dict.fromkeys(frame_indices, box), score)


def build_video(*tubes):
    return AnnotatedVideo(Path("a.mp4"), tubes, None, None, None)


def build_detections(*ranked_pairs):
    """Score `(frame_index, box)` pairs in descending order, and reverse them to test sorting."""
    return [
        FrameDetection(0, frame_index, "fight", -rank, box)
        for rank, (frame_index, box) in reversed(list(enumerate(ranked_pairs)))
    ]


@pytest.mark.parametrize(
    ("ranked_pairs", "expected"),
    [
        pytest.param([], 0, id="no detections"),
        pytest.param([(0, LEFT), (1, LEFT), (2, LEFT)], 1, id="all detected"),
        pytest.param([(0, LEFT), (1, LEFT)], 2 / 3, id="false negative"),
        pytest.param([(0, LEFT), (1, LEFT), (2, LEFT), (0, RIGHT)], 1, id="false positive last"),
        pytest.param(
            [(0, RIGHT), (0, LEFT), (1, LEFT), (2, LEFT)], 3 / 4, id="false positive first"
        ),
        pytest.param([(0, LEFT), (0, LEFT), (1, LEFT)], (1 + 2 / 3) / 3, id="duplicate"),
        pytest.param([(3, LEFT), (0, LEFT)], 1 / 2 / 3, id="empty frame"),
        pytest.param([(4, LEFT), (0, LEFT)], 1 / 3, id="unscored frame"),
        pytest.param([(0, build_box(0, 20))], 1 / 3, id="IoU of 0.5"),
        pytest.param([(0, build_box(0, 19))], 0, id="IoU below 0.5"),
        pytest.param([(0, build_box(10, 10))], 0, id="zero area"),
        pytest.param(
            [(0, LEFT), (3, LEFT), (3, LEFT), (1, LEFT), (2, LEFT)],
            (1 + 3 / 5 + 3 / 5) / 3,
            id="interpolated precision",
        ),
    ],
)
def test_compute_frame_ap_three_ground_truths_matches_expected(ranked_pairs, expected):
    video = build_video(build_tube([0, 1, 2, 9]))
    actual = compute_frame_ap([video], build_detections(*ranked_pairs), [range(4)])
    assert actual == {"fight": pytest.approx(expected)}


@pytest.mark.parametrize(
    ("boxes", "expected"),
    [
        pytest.param([build_box(0, 40), build_box(0, 40)], 1, id="falls back to second IoU"),
        pytest.param([build_box(10, 50), build_box(0, 30)], 1, id="prefers highest IoU"),
        pytest.param([build_box(0, 40), build_box(0, 30)], 1 / 2, id="never rematches"),
    ],
)
def test_compute_frame_ap_detection_matches_best_unmatched_ground_truth(boxes, expected):
    video = build_video(build_tube([0], build_box(0, 40)), build_tube([0], build_box(10, 50)))
    detections = build_detections(*((0, box) for box in boxes))
    assert compute_frame_ap([video], detections, [[0]]) == {"fight": pytest.approx(expected)}


def test_compute_frame_ap_iou_at_threshold_matches_despite_rounding():
    for left in range(60):
        video = build_video(build_tube([0], build_box(left, left + 30)))
        detections = build_detections((0, build_box(left + 10, left + 40)))
        assert compute_frame_ap([video], detections, [[0]]) == {"fight": 1}


def test_compute_ap_never_matches_across_classes_or_videos():
    ground_truths = build_tube([0]), build_tube([0], label="fall"), build_tube([5], label="run")
    videos = [build_video(*ground_truths), build_video()]
    detections = [
        FrameDetection(1, 0, "fight", 0.9, LEFT),
        FrameDetection(0, 0, "fight", 0.8, LEFT),
        FrameDetection(0, 0, "climb", 1.0, LEFT),
    ]
    assert compute_frame_ap(videos, detections, [[0], [0]]) == {"fall": 0, "fight": 0.5}
    predicted_tubes = [
        [build_tube([0], score=0.8), build_tube([0], label="climb")],
        [build_tube([0], score=0.9)],
    ]
    assert compute_video_ap(videos, predicted_tubes) == {"fall": 0, "fight": 0.5, "run": 0}


def test_compute_ap_without_ground_truth_returns_no_class():
    assert compute_frame_ap([build_video()], build_detections((0, LEFT)), [[0]]) == {}
    assert compute_video_ap([build_video()], [[build_tube([0])]]) == {}


@pytest.mark.parametrize(
    ("tube", "expected"),
    [
        (build_tube(range(10)), 1),
        (build_tube(range(10, 20)), 0),
        (build_tube(range(10), RIGHT), 0),
        (build_tube(range(5, 15)), 5 / 15),
        (build_tube(range(0, 10, 2)), 5 / 10),
        (build_tube(range(2, 12), build_box(0, 30)), 3 / 4 * 8 / 12),
        (Tube("fight", {0: LEFT, 1: build_box(0, 20)}), (1 + 1 / 2) / 2 * 2 / 10),
        (build_tube([]), 0),
    ],
)
def test_compute_tube_iou_multiplies_spatial_and_temporal_iou(tube, expected):
    assert compute_tube_iou(build_tube(range(10)), tube) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("min_iou", "expected"), [(0.2, 1), (0.5, 2 * 2 / 3 / 3), (0.75, 1 / 3 / 3)]
)
def test_compute_video_ap_decreases_with_min_iou(min_iou, expected):
    videos = [
        build_video(build_tube(range(10)), build_tube(range(20, 30))),
        build_video(build_tube(range(10), RIGHT)),
    ]
    predicted_tubes = [  # Their IoUs are 1, 0.5 and 0.3.
        [build_tube(range(20, 30), score=0.7), build_tube(range(2, 12), build_box(0, 30), 0.8)],
        [build_tube(range(3), RIGHT, score=0.9)],
    ]
    assert compute_video_ap(videos, predicted_tubes, min_iou) == {"fight": pytest.approx(expected)}


def test_compute_video_ap_fragmented_prediction_matches_once():
    fragments = build_tube(range(5), score=0.9), build_tube(range(5, 10), score=0.8)
    video = build_video(build_tube(range(10)), build_tube([20]))
    actual = compute_video_ap([video], [[*fragments, build_tube([20], score=0.7)]])
    assert actual == {"fight": pytest.approx((1 + 2 / 3) / 2)}


def build_coco_dataset(detections):
    coco = COCO()
    coco.dataset = {"images": [{"id": index} for index in range(60)], "categories": [{"id": 1}]}
    coco.dataset["annotations"] = [
        {
            "id": annotation_id,
            "image_id": detection.video_index * 20 + detection.frame_index,
            "category_id": 1,
            "bbox": [*detection.box[:2], *np.subtract(detection.box[2:], detection.box[:2])],
            "area": 1,
            "iscrowd": 0,
            "score": detection.score,
        }
        for annotation_id, detection in enumerate(detections, start=1)
    ]
    coco.createIndex()
    return coco


def compute_coco_ap(ground_truths, detections, label, min_iou):
    ground_truths = [box for box in ground_truths if box.label == label]
    detections = [box for box in detections if box.label == label]
    evaluator = COCOeval(build_coco_dataset(ground_truths), build_coco_dataset(detections), "bbox")
    evaluator.params.iouThrs = np.array([min_iou])
    # One threshold inside each step of recall turns COCO's sampled AP into the all-point AP.
    evaluator.params.recThrs = (np.arange(len(ground_truths)) + 0.5) / len(ground_truths)
    evaluator.evaluate()
    evaluator.accumulate()
    return evaluator.eval["precision"][0, :, 0, 0, -1].mean()


@pytest.mark.parametrize("min_iou", [0.2, 0.5, 0.7])
@pytest.mark.parametrize("seed", range(5))
def test_compute_frame_ap_matches_pycocotools(seed, min_iou):
    rng = np.random.default_rng(seed)

    def sample_detection():
        top_left = rng.uniform(0.1, 0.4, 2)
        box = (*top_left, *(top_left + rng.uniform(0.3, 0.5, 2)))
        indices = rng.integers([3, 20]).tolist()
        return FrameDetection(*indices, str(rng.choice(["fall", "fight"])), rng.random(), box)

    def jitter_detection(detection):
        box = tuple(detection.box + rng.uniform(-0.08, 0.08, 4))
        return replace(detection, score=rng.random(), box=box)

    ground_truths = [sample_detection() for _ in range(150)]
    detections = [jitter_detection(box) for box in ground_truths for _ in range(rng.integers(3))]
    detections += [sample_detection() for _ in range(100)]
    tubes_by_video = [[], [], []]
    for ground_truth in ground_truths:
        tube = build_tube([ground_truth.frame_index], ground_truth.box, label=ground_truth.label)
        tubes_by_video[ground_truth.video_index].append(tube)
    videos = [build_video(*tubes) for tubes in tubes_by_video]
    expected = {
        label: compute_coco_ap(ground_truths, detections, label, min_iou)
        for label in ("fall", "fight")
    }
    assert all(0 < ap < 1 for ap in expected.values())
    actual = compute_frame_ap(videos, detections, [range(20)] * 3, min_iou)
    assert actual == pytest.approx(expected, abs=1e-9)
