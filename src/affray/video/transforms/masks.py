"""Masking regions of a frame, so that the model ignores them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from affray.structures.boxes import Box, to_crop_coordinates
from affray.structures.frame_group import FrameGroup

Polygon = Sequence[tuple[float, float]]
"""Vertices in the displayed frame's coordinates, from 0 to 1."""


def apply_masks(group: FrameGroup, masks: Sequence[Polygon]) -> FrameGroup:
    """Return `group` with `masks` filled with each frame's unmasked mean.

    Like padding, that value shows no motion after the model subtracts the mean.
    """
    if not masks:
        return group
    polygons = tuple(tuple(map(tuple, polygon)) for polygon in masks)
    is_masked = _rasterize_masks(polygons, group.crop_box, *group.pixels.shape[1:3])
    pixels = group.pixels.copy()
    for image in pixels:
        image[is_masked] = 0 if is_masked.all() else round(image[~is_masked].mean())
    return replace(group, pixels=pixels)


@lru_cache(maxsize=512)
def _rasterize_masks(
    masks: Sequence[Polygon], crop_box: Box, height: int, width: int
) -> NDArray[np.bool_]:
    canvas = Image.new("1", (width, height))
    for polygon in masks:
        points = [to_crop_coordinates((x, y, x, y), crop_box) for x, y in polygon]
        ImageDraw.Draw(canvas).polygon([(x * width, y * height) for x, y, _, _ in points], fill=1)
    return np.asarray(canvas, bool)
