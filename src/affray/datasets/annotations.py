"""Videos with bounding box annotations, independent of the file format."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from affray.errors import DatasetError, VideoError
from affray.structures.boxes import Box

if TYPE_CHECKING:
    from affray.video.decoding.probe import VideoProbe

MAX_OVERSHOOT_RATIO = 0.25
"""How far a box may extend beyond the frame. More implies that it refers to another frame size."""

FRAME_COUNT_TOLERANCE = 5
"""Decoders disagree about a few frames at the end of a file."""

_ASPECT_RATIO_TOLERANCE = 0.03


@dataclass(frozen=True)
class Tube:
    """The boxes of one action over time."""

    label: str
    boxes: Mapping[int, Box]
    """Keyed by zero-based frame index."""
    score: float = 1.0


@dataclass(frozen=True)
class AnnotatedVideo:
    path: Path
    """A video file, or a directory of numbered images in which 00001.jpg is frame 0."""
    tubes: tuple[Tube, ...]
    """Empty for a video with no action."""
    size: tuple[int, int] | None
    """The frame width and height in pixels according to the annotation, if known."""
    frame_count: int | None
    """The frame count according to the annotation, if known. The video may be longer."""
    source: Path | None
    """The annotation file or directory, for error messages."""
    group: str | None = None
    split: str = "train"
    start_frame: int = 0
    """Only the frames in `range(start_frame, frame_count)` are annotated."""


@dataclass(frozen=True)
class BoxDataset:
    classes: tuple[str, ...]
    videos: tuple[AnnotatedVideo, ...]


def parse_box(coordinates: Sequence[str], frame_size: tuple[int, int]) -> Box:
    """Normalize and clip the pixel `coordinates` x1, y1, x2, y2. Raise ValueError if invalid."""
    x1, y1, x2, y2 = map(_parse_coordinate, coordinates)
    width, height = frame_size
    box = x1 / width, y1 / height, x2 / width, y2 / height
    clipped = max(box[0], 0.0), max(box[1], 0.0), min(box[2], 1.0), min(box[3], 1.0)
    if x2 < x1 or y2 < y1:
        reason = "has inverted corners; use the order left, top, right, bottom"
    elif x2 == x1 or y2 == y1:
        reason = "has no area"
    elif min(box) < -MAX_OVERSHOOT_RATIO or max(box) > 1 + MAX_OVERSHOOT_RATIO:
        reason = f"extends far outside the {width}x{height} frame"
    elif clipped[2] <= clipped[0] or clipped[3] <= clipped[1]:
        reason = f"is outside the {width}x{height} frame"
    else:
        return clipped
    raise ValueError(f"the box {x1:g} {y1:g} {x2:g} {y2:g} {reason}")


def _parse_coordinate(text: str) -> float:
    try:
        coordinate = float(text)
    except ValueError:
        coordinate = math.nan
    if not math.isfinite(coordinate):
        raise ValueError(f"the coordinate {text[:40]!r} is not a number")
    return coordinate


def get_annotated_times(video: AnnotatedVideo, probe: "VideoProbe") -> list[float]:
    """Return the timestamps from frame 0, not `start_frame`, to the last annotated frame.

    Raise DatasetError if the annotation contradicts the aspect ratio or length in `probe`.
    """
    if video.size is not None:
        width, height = video.size
        if all(
            abs(width / height / ratio - 1) > _ASPECT_RATIO_TOLERANCE
            for ratio in probe.aspect_ratios
        ):
            raise DatasetError(
                f"{video.source} annotates a {width}x{height} frame, but {video.path} has "
                f"another shape, with aspect ratio {probe.aspect_ratios[-1]:.2f}. "
                "Use the video that was annotated."
            )
    decoded_count = len(probe.times)
    last_box_frames = (max(tube.boxes) for tube in video.tubes)
    last_frame = max([video.start_frame, (video.frame_count or 0) - 1, *last_box_frames])
    if last_frame >= decoded_count + FRAME_COUNT_TOLERANCE or video.start_frame >= decoded_count:
        if probe.problems:
            raise VideoError("; ".join(probe.problems))
        raise DatasetError(
            f"{video.source}, frame {last_frame}: it is past the end of {video.path}, whose last "
            f"frame is {decoded_count - 1}. Use the video that was annotated."
        )
    return probe.times[: video.frame_count]
