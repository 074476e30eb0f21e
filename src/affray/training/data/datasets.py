"""The classifier's batches. Each depends only on the seed and step, so a run resumes exactly."""

import math
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import default_rng
from torch import Tensor
from torch.utils.data import Dataset

from affray.structures.frame_group import GROUP_SIZE
from affray.training.config import ClassifierRecipe
from affray.training.data.augmentation import crop_clip, sample_crop_transform
from affray.training.data.box_clips import AnnotatedClip, build_box_targets, list_class_names
from affray.training.data.cache import CachedClip
from affray.training.data.mosaic import MAX_TILE_COUNT, MosaicGenerator, MosaicSample
from affray.training.data.sampler import read_frames_at


class ClassifierBatch(NamedTuple):
    groups: Tensor
    """[B, T, 3, H, W] of uint8."""
    tiles: Tensor
    """[B, H, W] the index of each pixel's tile."""
    labels: Tensor
    """[B, MAX_TILE_COUNT] 1 for a tile with a fight."""
    boxes: Tensor
    """[B, T, M, 4] in each group's last frame."""
    classes: Tensor
    """[B, T, M] class indices."""

    def to(self, device: torch.device) -> "ClassifierBatch":
        return ClassifierBatch(*(tensor.to(device) for tensor in self))


class ClassifierDataset(Dataset[ClassifierBatch]):
    def __init__(
        self,
        clips: Sequence[CachedClip],
        recipe: ClassifierRecipe,
        seed: int,
        annotated_clips: Sequence[AnnotatedClip] = (),
    ) -> None:
        self._class_names = list_class_names(annotated_clips)
        self._clips, self._seed, self._input = clips, seed, recipe.input
        self._batch_size = recipe.training.batch_size
        self._step_count = math.ceil(recipe.training.epochs * len(clips) / self._batch_size)
        uses_mosaics = recipe.training.augmentation == "scenes"
        self._mosaic_generator = (
            MosaicGenerator(clips, recipe, annotated_clips) if uses_mosaics else None
        )

    def __len__(self) -> int:
        return self._step_count

    def __getitem__(self, step: int) -> ClassifierBatch:
        indices = range(step * self._batch_size, (step + 1) * self._batch_size)
        clips, tiles, tile_labels, sample_boxes = zip(*map(self._draw_sample, indices), strict=True)
        frames = torch.stack([(clip * 255).round_().clamp_(0, 255).byte() for clip in clips])
        groups = frames.unflatten(1, (-1, GROUP_SIZE))
        labels = [[*row, *[False] * (MAX_TILE_COUNT - len(row))] for row in tile_labels]
        targets = build_box_targets(list(chain.from_iterable(sample_boxes)), self._class_names)
        boxes, classes = (target.unflatten(0, (len(clips), -1)) for target in targets)
        return ClassifierBatch(
            groups, torch.stack(tiles), torch.tensor(labels).float(), boxes, classes
        )

    def _draw_sample(self, sample_index: int) -> MosaicSample:
        rng = default_rng([self._seed, 0, sample_index])
        if self._mosaic_generator:
            return self._mosaic_generator.draw_sample(rng)
        # The paper's sampling: each clip once per epoch, as one frame from each of 3T segments.
        epoch, position = divmod(sample_index, len(self._clips))
        order = default_rng([self._seed, 1, epoch]).permutation(len(self._clips))
        source, frame_count = self._clips[order[position]], self._input.groups * GROUP_SIZE
        times = (np.arange(frame_count) + rng.random(frame_count)) / frame_count * source.times[-1]
        size = self._input.height, self._input.width
        transform = sample_crop_transform(size, rng, min_scale=224 / 256)
        frames = crop_clip(read_frames_at(source, times), transform, size)
        tiles = torch.zeros(size, dtype=torch.uint8)
        return MosaicSample(frames, tiles, [source.clip.fight], [[]] * self._input.groups)
