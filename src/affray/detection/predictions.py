"""The time, score and detections of one group of a scored window."""

from dataclasses import dataclass

from affray.detection.boxes import Detection
from affray.detection.scorers import SCORER_CLASSES
from affray.detection.windows import ScoredWindow
from affray.structures.boxes import Box, to_frame_coordinates
from affray.structures.frame_group import GROUP_SIZE, FrameGroup

_MIN_BOX_SIDE = 0.01


@dataclass(frozen=True, slots=True)
class GroupPrediction:
    """The group at `index` in `window`."""

    window: ScoredWindow
    index: int

    @property
    def group(self) -> FrameGroup:
        return self.window.groups[self.index]

    @property
    def time(self) -> float:
        """A box head predicts for a group's last frame, and an activation map for its middle."""
        fraction = 0.5 if self.window.boxes is None else 1 - 1 / GROUP_SIZE
        return self.group.start + fraction * (self.group.end - self.group.start)

    @property
    def time_range(self) -> tuple[float, float]:
        """The times nearest to `time`. The last group's includes frames that fill no group."""
        duration = self.group.end - self.group.start
        is_first, is_last = self.index == 0, self.index == len(self.window.groups) - 1
        return (
            self.group.start if is_first else self.time - duration / 2,
            self.group.end + duration if is_last else self.time + duration / 2,
        )

    @property
    def score(self) -> float:
        return SCORER_CLASSES[self.window.model_type].compute_group_score(self.window, self.index)

    def get_detections(self, min_score_ratio: float = 0.05) -> list[Detection]:
        """Return at least one detection, by descending score, in displayed-frame coordinates.

        A box is dropped if it scores under `min_score_ratio` times the top score.
        """
        scorer_class = SCORER_CLASSES[self.window.model_type]
        detections = scorer_class.decode_boxes(self.window, self.index, min_score_ratio)
        return [
            Detection(score, class_index, _clamp_to_frame(box, self.group.crop_box))
            for score, class_index, box in detections
        ]


def find_peak_prediction(window: ScoredWindow) -> GroupPrediction:
    return GroupPrediction(window, int(window.logits.argmax()))


def find_peak_box(window: ScoredWindow) -> Box:
    """Return the highest-scoring box of the highest-scoring group of `window`."""
    return find_peak_prediction(window).get_detections(min_score_ratio=0.5)[0].box


def _clamp_to_frame(box: Box, crop_box: Box) -> Box:
    """Convert `box` to frame coordinates. A box in the padding moves to the frame's edge."""
    x1, y1, x2, y2 = to_frame_coordinates(box, crop_box)
    x1, y1 = (min(max(corner, 0.0), 1 - _MIN_BOX_SIDE) for corner in (x1, y1))
    x2, y2 = min(max(x2, x1 + _MIN_BOX_SIDE), 1.0), min(max(y2, y1 + _MIN_BOX_SIDE), 1.0)
    return round(x1, 3), round(y1, 3), round(x2, 3), round(y2, 3)
