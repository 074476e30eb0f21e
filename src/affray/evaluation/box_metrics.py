"""Average precision (AP) of boxes in frames, and of tubes in videos."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from affray.datasets.annotations import AnnotatedVideo, Tube
from affray.structures.boxes import Box, compute_iou

_IOU_TOLERANCE = 1e-9
"""An IoU of exactly 0.5 in pixels can round to just below 0.5 in normalized coordinates."""

Region = TypeVar("Region", Box, Tube)


@dataclass(frozen=True)
class FrameDetection:
    video_index: int
    frame_index: int
    label: str
    score: float
    box: Box


def compute_frame_ap(
    videos: Sequence[AnnotatedVideo],
    detections: Iterable[FrameDetection],
    scored_frames: Sequence[Collection[int]],
    min_iou: float = 0.5,
) -> dict[str, float]:
    """Return the AP of each class that has a ground-truth box in `scored_frames`.

    `scored_frames` has the frame indices to evaluate in each video, including those with no box.
    """
    frame_sets = [set(frame_indices) for frame_indices in scored_frames]
    ground_truths: dict[str, dict[Hashable, list[Box]]] = defaultdict(lambda: defaultdict(list))
    for video_index, (video, frame_indices) in enumerate(zip(videos, frame_sets, strict=True)):
        for tube in video.tubes:
            for index in frame_indices & tube.boxes.keys():
                ground_truths[tube.label][video_index, index].append(tube.boxes[index])
    predictions: dict[str, list[FrameDetection]] = defaultdict(list)
    for detection in detections:
        if detection.frame_index in frame_sets[detection.video_index]:
            predictions[detection.label].append(detection)
    aps = {}
    for label in sorted(ground_truths):
        ranked_predictions = (
            ((detection.video_index, detection.frame_index), detection.box)
            for detection in sorted(predictions[label], key=lambda detection: -detection.score)
        )
        aps[label] = _compute_ap(ranked_predictions, ground_truths[label], compute_iou, min_iou)
    return aps


def compute_video_ap(
    videos: Sequence[AnnotatedVideo],
    predicted_tubes: Sequence[Sequence[Tube]],
    min_iou: float = 0.5,
) -> dict[str, float]:
    """Return the AP of each annotated class. `predicted_tubes` has one sequence for each video."""
    ground_truths: dict[str, dict[Hashable, list[Tube]]] = defaultdict(lambda: defaultdict(list))
    predictions: dict[str, list[tuple[int, Tube]]] = defaultdict(list)
    for video_index, (video, tubes) in enumerate(zip(videos, predicted_tubes, strict=True)):
        for tube in video.tubes:
            ground_truths[tube.label][video_index].append(tube)
        for tube in tubes:
            predictions[tube.label].append((video_index, tube))
    aps = {}
    for label in sorted(ground_truths):
        ranked_tubes = sorted(predictions[label], key=lambda pair: -pair[1].score)
        aps[label] = _compute_ap(ranked_tubes, ground_truths[label], compute_tube_iou, min_iou)
    return aps


def compute_tube_iou(first: Tube, second: Tube) -> float:
    """Return the mean box IoU over the common frames, times the IoU of the sets of frames."""
    common_frames = first.boxes.keys() & second.boxes.keys()
    if not common_frames:
        return 0.0
    iou_sum = sum(compute_iou(first.boxes[index], second.boxes[index]) for index in common_frames)
    return iou_sum / (len(first.boxes) + len(second.boxes) - len(common_frames))


def _compute_ap(
    ranked_predictions: Iterable[tuple[Hashable, Region]],
    unmatched_ground_truths: dict[Hashable, list[Region]],
    compute_region_iou: Callable[[Region, Region], float],
    min_iou: float,
) -> float:
    """Return the all-point interpolated AP of one class. Keys identify a frame or a video.

    Each of `ranked_predictions` in turn removes the region of `unmatched_ground_truths` that has
    its key and the highest IoU with it, provided that this IoU reaches `min_iou`.
    """
    ground_truth_count = sum(map(len, unmatched_ground_truths.values()))
    true_positive_ranks = []
    for rank, (key, prediction) in enumerate(ranked_predictions, start=1):
        if regions := unmatched_ground_truths.get(key):
            ious = [compute_region_iou(prediction, region) for region in regions]
            if (max_iou := max(ious)) >= min_iou - _IOU_TOLERANCE:
                del regions[ious.index(max_iou)]
                true_positive_ranks.append(rank)
    precisions = np.arange(1, len(true_positive_ranks) + 1) / np.array(true_positive_ranks)
    # Each true positive adds one step of recall, at the highest precision of any later rank.
    return float(np.maximum.accumulate(precisions[::-1]).sum() / ground_truth_count)
