"""The localiser's batches: a clip that ends in a key frame, and that frame's boxes, if any."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator, default_rng
from torch import Tensor
from torch.nn import functional as F
from torch.utils.data import Dataset

from affray.structures.frame_group import GROUP_SIZE
from affray.training.config import NetworkRecipe
from affray.training.data.augmentation import sample_log_uniform
from affray.training.data.box_clips import AnnotatedClip, LabelledBox, build_box_targets, crop_boxes
from affray.training.data.sampler import read_frames_at

# The paper gives no colour ranges, so these are YOWO's.
_MAX_HUE_TURNS = 0.1
_MAX_SATURATION_FACTOR = _MAX_EXPOSURE_FACTOR = 1.5
_PADDING_VALUE = 127

_Sample = tuple[Tensor, list[LabelledBox]]


class LocaliserBatch(NamedTuple):
    groups: Tensor
    """[B, T, 3, H, W, 3] of uint8."""
    boxes: Tensor
    """[B, M, 4]"""
    classes: Tensor
    """[B, M] class indices."""


class LocaliserAugmentation(NamedTuple):
    seed: int
    max_edge_shift: float
    """As a fraction of the frame's size."""
    flip: bool
    jitter_colour: bool


class LocaliserDataset(Dataset[LocaliserBatch]):
    """An epoch has one key frame per group duration of video, whether or not it contains a box.

    With `augmentation`, a batch is shuffled and augmented, depending only on the seed and step.
    Without it, the dataset is a single unaugmented epoch, for validation.
    """

    def __init__(
        self,
        clips: Sequence[AnnotatedClip],
        recipe: NetworkRecipe,
        augmentation: LocaliserAugmentation | None,
    ) -> None:
        self._recipe, self._augmentation = recipe, augmentation
        self._stride_seconds = stride = GROUP_SIZE / recipe.input.fps
        self._intervals = [
            (clip, float(start))
            for clip in clips
            for start in np.arange(0, clip.source.times[-1] or stride, stride)
        ]
        self.batches_per_epoch = math.ceil(len(self._intervals) / recipe.training.batch_size)

    def __len__(self) -> int:
        return self.batches_per_epoch * (self._recipe.training.epochs if self._augmentation else 1)

    def __getitem__(self, step: int) -> LocaliserBatch:
        epoch, batch_index = divmod(step, self.batches_per_epoch)
        batch_size = self._recipe.training.batch_size
        start, stop = batch_index * batch_size, (batch_index + 1) * batch_size
        if augmentation := self._augmentation:
            order = default_rng([augmentation.seed, 1, epoch]).permutation(len(self._intervals))
            rng = default_rng([augmentation.seed, 0, step])
            intervals = (self._intervals[order[index % len(order)]] for index in range(start, stop))
            samples = [self._draw_sample(clip, time, augmentation, rng) for clip, time in intervals]
        else:
            samples = [self._read_sample(*interval) for interval in self._intervals[start:stop]]
        clips, boxes = zip(*samples, strict=True)
        groups = torch.stack(clips).unflatten(1, (-1, GROUP_SIZE))
        return LocaliserBatch(groups, *build_box_targets(boxes, self._recipe.classes))

    def _read_sample(self, clip: AnnotatedClip, start: float) -> _Sample:
        time = start + self._stride_seconds / 2
        return self._resize_frames(self._read_frames(clip, time)), clip.get_boxes_at(time)

    def _draw_sample(
        self, clip: AnnotatedClip, start: float, augmentation: LocaliserAugmentation, rng: Generator
    ) -> _Sample:
        time = start + rng.uniform(0, self._stride_seconds)
        frames, boxes = self._read_frames(clip, time), clip.get_boxes_at(time)
        frames, boxes = _jitter_edges(frames, boxes, augmentation.max_edge_shift, rng)
        frames = self._resize_frames(frames)
        if augmentation.flip and rng.random() < 0.5:
            frames, boxes = frames.flip(2), crop_boxes(boxes, (1, 0, 0, 1))
        return _jitter_colour(frames, rng) if augmentation.jitter_colour else frames, boxes

    def _read_frames(self, clip: AnnotatedClip, key_time: float) -> Tensor:
        """Return [3T, h, w, 3], ending at `key_time`. As in a scan, the first frame pads it."""
        spec = self._recipe.input
        delays = np.arange(spec.groups * GROUP_SIZE)[::-1] / spec.fps
        return read_frames_at(clip.source, key_time - delays)

    def _resize_frames(self, frames: Tensor) -> Tensor:
        size = self._recipe.input.height, self._recipe.input.width
        resized: Tensor = F.interpolate(
            frames.permute(0, 3, 1, 2), size, mode="bilinear", antialias=True
        )
        return resized.permute(0, 2, 3, 1)


def _jitter_edges(
    frames: Tensor, boxes: Sequence[LabelledBox], max_shift: float, rng: Generator
) -> _Sample:
    """Crop or pad each edge of `frames` by up to the fraction `max_shift`, and adjust `boxes`."""
    height, width = frames.shape[1:3]
    left, right, top, bottom = (
        round(size * rng.uniform(-max_shift, max_shift)) for size in (width, width, height, height)
    )
    crop_box = -left / width, -top / height, 1 + right / width, 1 + bottom / height
    padded = F.pad(frames, (0, 0, left, right, top, bottom), value=_PADDING_VALUE)
    return padded, crop_boxes(boxes, crop_box)


def _jitter_colour(frames: Tensor, rng: Generator) -> Tensor:
    """Rotate the hue of `frames` and scale their saturation and exposure, with one matrix."""
    angle = 2 * math.pi * rng.uniform(-_MAX_HUE_TURNS, _MAX_HUE_TURNS)
    saturation, exposure = (
        sample_log_uniform(rng, 1 / max_factor, max_factor)
        for max_factor in (_MAX_SATURATION_FACTOR, _MAX_EXPOSURE_FACTOR)
    )
    gray = np.full((3, 3), 1 / 3)
    quarter_turn = np.array([[0, -1, 1], [1, 0, -1], [-1, 1, 0]]) / math.sqrt(3)
    chroma = math.cos(angle) * (np.eye(3) - gray) + math.sin(angle) * quarter_turn
    matrix = torch.tensor(exposure * (gray + saturation * chroma), dtype=torch.float32)
    return (frames.float() @ matrix).round_().clamp_(0, 255).byte()
