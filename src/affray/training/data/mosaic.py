"""Training samples composed of several clips, in which each tile has its own label.

One forward pass then learns from several clips, sees people at many sizes, and must localise a
fight. Both classes get the same augmentations, so that none of them predicts the label.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from affray.structures.boxes import Box, compute_iou, get_centre, to_frame_coordinates
from affray.structures.frame_group import GROUP_SIZE
from affray.training.config import ClassifierRecipe
from affray.training.data.augmentation import (
    add_noise,
    add_timestamp_overlay,
    crop_clip,
    duplicate_motion,
    find_motion_centre,
    jitter_brightness,
    sample_crop_transform,
    sample_log_uniform,
    transform_box,
    zoom_crop_transform,
)
from affray.training.data.box_clips import AnnotatedClip, LabelledBox, crop_boxes
from affray.training.data.cache import CachedClip
from affray.training.data.sampler import ClipSampler, read_frames_at

_COLUMN_COUNT, _ROW_COUNT = 14, 8
_GRIDS = (  # Tiles as left, top, right, bottom, in cells of the activation map.
    ((0, 0, 14, 8),),
    ((0, 0, 7, 4), (7, 0, 14, 4), (0, 4, 7, 8), (7, 4, 14, 8)),
    ((0, 0, 9, 5), (9, 0, 14, 4), (9, 4, 14, 8), (0, 5, 4, 8), (4, 5, 9, 8)),
)
_GRID_PROBABILITIES = (0.5, 0.25, 0.25)
MAX_TILE_COUNT = max(map(len, _GRIDS))

_PASTE_PROBABILITY = 0.35
"""The probability that small tiles are pasted over a calm background, instead of a grid."""
_PASTE_SCALES = (0.17, 0.7)
_PASSER_BY_PROBABILITY = 0.2
_CLOSE_UP_PROBABILITY = 0.2

_SLOW_MOTION_SPEEDS = (0.25, 0.4)
_MIN_SLOW_MOTION_FPS = 19
"""Slower clips would repeat frames in slow motion, so low frame rates would predict calm."""


class MosaicSample(NamedTuple):
    frames: Tensor
    """[N, H, W], from 0 to 1."""
    tiles: Tensor
    """[H, W] the index of each pixel's tile."""
    labels: Sequence[bool]
    """Whether each tile shows a fight."""
    boxes: Sequence[Sequence[LabelledBox]]
    """The boxes of the fights in each group's last frame, where the clips are annotated."""


class _Tile(NamedTuple):
    frames: Tensor
    boxes: list[list[LabelledBox]]


class MosaicGenerator:
    def __init__(
        self,
        clips: Sequence[CachedClip],
        recipe: ClassifierRecipe,
        annotated_clips: Sequence[AnnotatedClip] = (),
    ) -> None:
        spec, self._calm_probabilities = recipe.input, recipe.training.calm_probabilities
        self._annotations = {clip.source.clip.path: clip for clip in annotated_clips}
        self._height, self._width = spec.height, spec.width
        self._frame_count = spec.groups * GROUP_SIZE
        self._key_frames = range(GROUP_SIZE - 1, self._frame_count, GROUP_SIZE)
        offsets = np.arange(self._frame_count) / spec.fps
        fights = [source for source in clips if source.clip.fight]
        calm = [source for source in clips if not source.clip.fight]
        self._fight_sampler = ClipSampler(fights, offsets, (0.85, 1.35))
        if not calm:  # Only a box head can train without calm clips.
            self._calm_samplers = [ClipSampler(fights, offsets, _SLOW_MOTION_SPEEDS)] * 3
            return
        normal_sampler = ClipSampler(calm, offsets, (0.75, 1.25))
        # A fight in slow motion shows people close together who move slowly. Labelled calm, it
        # substitutes for the crowds that the data lacks, with backgrounds from the other class.
        high_fps_fights = [
            source
            for source in fights
            if len(source.times) > _MIN_SLOW_MOTION_FPS * source.times[-1]
        ]
        slow_sampler = (
            ClipSampler(high_fps_fights, offsets, _SLOW_MOTION_SPEEDS)
            if high_fps_fights
            else normal_sampler
        )
        # Walking that is sped up substitutes for running.
        self._calm_samplers = [normal_sampler, slow_sampler, ClipSampler(calm, offsets, (1.5, 2.5))]

    def draw_sample(self, rng: Generator) -> MosaicSample:
        frames = torch.empty(self._frame_count, self._height, self._width)
        tiles = torch.empty(self._height, self._width, dtype=torch.uint8)
        has_background = rng.random() < _PASTE_PROBABILITY
        regions = self._draw_pastes(rng) if has_background else list(self._draw_grid(rng))
        # In some samples only one tile moves, like a small fight in a still, wide view.
        only_moving_index = (
            rng.integers(has_background, len(regions)) if rng.random() < 0.15 else None
        )
        labels = []
        boxes: list[list[LabelledBox]] = [[] for _ in self._key_frames]
        for index, region in enumerate(regions):
            corners = np.multiply(region, (self._width, self._height) * 2)
            left, top, right, bottom = np.rint(corners).astype(int)
            size = int(bottom - top), int(right - left)
            is_moving = only_moving_index in (None, index)
            is_fight = is_moving and not (has_background and index == 0) and rng.random() < 0.48
            tile = (self._draw_tile if is_moving else self._draw_clip)(is_fight, size, rng)
            frames[:, top:bottom, left:right] = tile.frames if is_moving else tile.frames[0]
            tiles[top:bottom, left:right] = index
            labels.append(is_fight)
            for sample_boxes, tile_boxes in zip(boxes, tile.boxes, strict=True):
                sample_boxes += [
                    LabelledBox(label, to_frame_coordinates(box, region))
                    for label, box in tile_boxes
                ]
        return MosaicSample(frames, tiles, labels, boxes)

    def _draw_grid(self, rng: Generator) -> Iterator[Box]:
        flip_x, flip_y = rng.random(2) < 0.5
        for left, top, right, bottom in _GRIDS[rng.choice(len(_GRIDS), p=_GRID_PROBABILITIES)]:
            x1, x2 = sorted(abs(flip_x - x / _COLUMN_COUNT) for x in (left, right))
            y1, y2 = sorted(abs(flip_y - y / _ROW_COUNT) for y in (top, bottom))
            yield x1, y1, x2, y2

    def _draw_pastes(self, rng: Generator) -> list[Box]:
        """Return the background's region, followed by one to three that do not overlap."""
        pastes: list[Box] = []
        for _ in range(3):
            scale = sample_log_uniform(rng, *_PASTE_SCALES)
            x, y = rng.uniform(0, 1 - scale, 2)
            region = x, y, x + scale, y + scale
            if not any(compute_iou(region, other) for other in pastes):
                pastes.append(region)
        return [(0.0, 0.0, 1.0, 1.0), *pastes]

    def _draw_tile(self, is_fight: bool, size: tuple[int, int], rng: Generator) -> _Tile:
        # Camera motion hides a fight, so it is more frequent in calm tiles.
        has_camera_motion = rng.random() < (0.07 if is_fight else 0.18)
        clip, boxes = self._draw_clip(is_fight, size, rng, has_camera_motion=has_camera_motion)
        if rng.random() < 0.04:
            cut_index, next_shot = (
                rng.integers(1, self._frame_count),
                self._draw_clip(is_fight, size, rng),
            )
            clip[cut_index:] = next_shot.frames[cut_index:]
            boxes[cut_index // GROUP_SIZE :] = next_shot.boxes[cut_index // GROUP_SIZE :]
        # Without crowds and passers-by, the amount of motion alone would predict the label.
        if not (is_fight or has_camera_motion) and rng.random() < 0.18:
            clip = duplicate_motion(clip, rng)
        if not has_camera_motion and rng.random() < _PASSER_BY_PROBABILITY:
            passers_by = self._draw_clip(False, size, rng).frames
            clip += (passers_by - passers_by.mean(0)) * rng.uniform(0.5, 1)
        if rng.random() < 0.08:
            clip = add_timestamp_overlay(clip, rng)
        clip = jitter_brightness(clip, rng)
        return _Tile(add_noise(clip, rng) if rng.random() < 0.3 else clip, boxes)

    def _draw_clip(
        self,
        is_fight: bool,
        size: tuple[int, int],
        rng: Generator,
        *,
        has_camera_motion: bool = False,
    ) -> _Tile:
        calm_index = rng.choice(len(self._calm_samplers), p=self._calm_probabilities)
        sampler = self._fight_sampler if is_fight else self._calm_samplers[calm_index]
        source, times = sampler.draw_sample(rng)
        frames = read_frames_at(source, times)
        annotation = self._annotations.get(source.clip.path) if is_fight else None
        boxes = [
            annotation.get_boxes_at(times[index]) if annotation else []
            for index in self._key_frames
        ]
        transform = sample_crop_transform(
            size,
            rng,
            min_scale=0.7,
            max_tilt=0.15,
            motion_frame_count=has_camera_motion * self._frame_count,
        )
        # Close-ups resemble the crops of the detector's zoom. Small tiles do not need them.
        if 2 * size[0] > self._height and rng.random() < _CLOSE_UP_PROBABILITY:
            scale = rng.uniform(0.45, 0.8)
            if middle_boxes := boxes[len(boxes) // 2]:
                box = middle_boxes[0].box
                centre, scale = get_centre(box), min(1.0, max(scale, 1.6 * (box[3] - box[1])))
            else:
                centre = find_motion_centre(frames)
            transform = zoom_crop_transform(transform, centre, scale)
        visible_boxes = [
            crop_boxes(
                [
                    LabelledBox(label, transform_box(box, transform, index))
                    for label, box in frame_boxes
                ],
                (0, 0, 1, 1),
            )
            for index, frame_boxes in zip(self._key_frames, boxes, strict=True)
        ]
        return _Tile(crop_clip(frames, transform, size), visible_boxes)
