"""Cached clips with their box annotations."""

import logging
import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from affray.datasets.annotations import AnnotatedVideo, get_annotated_times
from affray.datasets.box_discovery import describe_videos, find_boxes
from affray.datasets.clips import LabelledClip
from affray.errors import DatasetError, VideoError
from affray.structures.boxes import Box, clip_box, compute_area, to_crop_coordinates
from affray.training.config import NetworkRecipe
from affray.training.data.cache import CachedClip, fetch_clips, hash_clips, hash_json
from affray.training.losses.boxes import NO_BOX
from affray.video.decoding.probe import VideoProbe

log = logging.getLogger(__name__)

_MIN_VISIBLE_FRACTION = 0.25
"""A box is dropped if a crop contains less than this fraction of its area."""


class LabelledBox(NamedTuple):
    label: str
    box: Box


@dataclass(frozen=True)
class AnnotatedClip:
    source: CachedClip
    """Only the annotated frames, with times from 0. It is labelled a fight if it has any box."""
    video: AnnotatedVideo
    frame_indices: NDArray[np.intp]
    """The annotation's frame index for each frame of `source`."""

    def get_boxes_at(self, time: float) -> list[LabelledBox]:
        """Return the boxes in the frame nearest to `time`, normalized to the cached crop."""
        index = int(self.frame_indices[self.source.find_nearest_indices(np.array([time]))[0]])
        tubes = (tube for tube in self.video.tubes if index in tube.boxes)
        boxes = [LabelledBox(tube.label, tube.boxes[index]) for tube in tubes]
        return crop_boxes(boxes, tuple(self.source.metadata["crop_box"]))


def crop_boxes(boxes: Sequence[LabelledBox], crop_box: Box) -> list[LabelledBox]:
    """Return the visible `boxes` relative to `crop_box`, which is mirrored if its x1 exceeds x2."""
    visible_boxes = []
    for label, box in boxes:
        x1, y1, x2, y2 = to_crop_coordinates(box, crop_box)
        unclipped = min(x1, x2), y1, max(x1, x2), y2
        clipped = clip_box(unclipped)
        if compute_area(clipped) >= _MIN_VISIBLE_FRACTION * min(compute_area(unclipped), 1.0):
            visible_boxes.append(LabelledBox(label, clipped))
    return visible_boxes


def build_box_targets(
    boxes_by_frame: Sequence[Sequence[LabelledBox]], class_names: Sequence[str]
) -> tuple[Tensor, Tensor]:
    """Return the padded boxes [N, M, 4] and class indices [N, M] for `compute_box_loss`."""
    shape = len(boxes_by_frame), max(1, *map(len, boxes_by_frame))
    boxes, class_indices = torch.zeros(*shape, 4), torch.full(shape, NO_BOX)
    for frame_index, frame_boxes in enumerate(boxes_by_frame):
        for box_index, (label, box) in enumerate(frame_boxes):
            boxes[frame_index, box_index] = torch.tensor(box)
            class_indices[frame_index, box_index] = class_names.index(label)
    return boxes, class_indices


def load_annotated_training_clips(
    data: str | os.PathLike[str],
    recipe: NetworkRecipe,
    cache_directory: str | os.PathLike[str] | None = None,
) -> list[AnnotatedClip]:
    """Load the train split of `data`. The other splits are for `eval`."""
    videos = [video for video in find_boxes(data).videos if video.split == "train"]
    clips = load_annotated_clips(videos, recipe, cache_directory)
    if not any(clip.video.tubes for clip in clips):
        raise DatasetError(
            f"Training requires boxes, but no readable video in the train split of {data} has any."
        )
    return clips


def load_annotated_clips(
    videos: Sequence[AnnotatedVideo],
    recipe: NetworkRecipe,
    cache_directory: str | os.PathLike[str] | None = None,
) -> list[AnnotatedClip]:
    """Cache `videos` for the input of `recipe`, and validate each against its annotation.

    An unreadable video is logged and skipped. The videos' splits are ignored.
    """
    log.info("Found %s", describe_videos(videos))
    video_by_path = {video.path: video for video in videos}
    clips = [
        LabelledClip(video.path, bool(video.tubes), video.group, video.split) for video in videos
    ]
    annotated_clips = []
    for source in fetch_clips(clips, recipe, cache_directory):
        video = video_by_path[source.clip.path]
        try:
            times = get_annotated_times(video, VideoProbe(**source.metadata["probe"]))
        except VideoError as error:
            log.warning("Skipped %s: %s", video.path, error)
            continue
        trimmed = source.trim(times[video.start_frame], times[-1])
        if len(trimmed.times) < 2 or not trimmed.metadata["groups"]:
            log.warning("Skipped %s: %s annotates too few frames", video.path, video.source)
            continue
        source_times = source.times[trimmed.frame_offset :][: len(trimmed.times)]
        annotated_clips.append(AnnotatedClip(trimmed, video, np.searchsorted(times, source_times)))
    return annotated_clips


def summarise_annotated_clips(clips: Sequence[AnnotatedClip]) -> dict[str, str]:
    """Return the `data` entry of a training record. Its hash covers content, groups and boxes."""
    videos = [clip.video for clip in clips]
    hashes = hash_clips([clip.source for clip in clips]), hash_annotations(videos)
    return {"summary": describe_videos(videos), "sha256": hash_json(hashes)}


def hash_annotations(videos: Sequence[AnnotatedVideo]) -> str:
    def serialize_video(video: AnnotatedVideo) -> object:
        tubes = [(tube.label, sorted(tube.boxes.items())) for tube in video.tubes]
        return video.start_frame, video.frame_count, tubes

    return hash_json([serialize_video(video) for video in videos])


def list_class_names(clips: Sequence[AnnotatedClip]) -> tuple[str, ...]:
    return tuple(sorted({tube.label for clip in clips for tube in clip.video.tubes}))
