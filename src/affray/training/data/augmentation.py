"""Label-preserving transformations. Unless it is 8-bit, a clip is [N, H, W], from 0 to 1.

A crop transform is [1, 2, 3], or [N, 2, 3] with camera motion: affine matrices from output to
source coordinates, both from -1 to 1.
"""

import math
from functools import reduce
from operator import add

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional as F

from affray.structures.boxes import Box


def sample_log_uniform(rng: Generator, low: float, high: float) -> float:
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def sample_crop_transform(
    size: tuple[int, int],
    rng: Generator,
    *,
    min_scale: float,
    max_tilt: float = 0.0,
    motion_frame_count: int = 0,
) -> np.ndarray:
    """Return a crop transform to `size` (H, W) that keeps at least `min_scale` of each side.

    It flips with probability 0.5. With `motion_frame_count`, it also pans, zooms or shakes.
    """
    scale_x, scale_y = rng.uniform(min_scale, 1, 2)
    shift_x, shift_y = rng.uniform(-1, 1, 2) * (1 - scale_x, 1 - scale_y)
    scale_x *= rng.choice([-1, 1])
    tilt, aspect = rng.uniform(-max_tilt, max_tilt), size[0] / size[1]
    matrix = np.array(
        [[scale_x, -tilt * scale_y * aspect, shift_x], [tilt * scale_x / aspect, scale_y, shift_y]]
    )
    if motion_frame_count:
        return np.asarray(matrix @ _sample_camera_motion(motion_frame_count, aspect, rng))
    return matrix[None]


def zoom_crop_transform(
    transform: np.ndarray, centre: tuple[float, float], scale: float
) -> np.ndarray:
    """Scale the crop of `transform` by `scale`, and move it towards the normalized `centre`."""
    zoomed: np.ndarray = transform * scale
    zoomed[:, :, 2] += np.clip(2 * np.array(centre) - 1, scale - 1, 1 - scale)
    return zoomed


def find_motion_centre(clip: Tensor) -> tuple[float, float]:
    """Return the normalized x and y of the area of the 8-bit `clip` that changes most."""
    motion = clip[::2, ::4, ::4].float().diff(dim=0).abs().mean(0)
    motion = F.avg_pool2d(motion[None], 9, stride=1, padding=4)[0]
    row, column = divmod(int(motion.argmax()), motion.shape[1])
    return (column + 0.5) / motion.shape[1], (row + 0.5) / motion.shape[0]


def crop_clip(clip: Tensor, transform: np.ndarray, size: tuple[int, int]) -> Tensor:
    """Apply `transform` to the 8-bit `clip`, and return a clip of `size` (H, W), from 0 to 1."""
    # Without this downscaling, sampling would alias.
    factor = max(1, round(clip.shape[1] * abs(transform[0, 1, 1]) / size[0] / 1.25))
    images = _downscale_clip(clip, factor).unflatten(0, (len(transform), -1))
    return _warp_images(images, transform, size).flatten(0, 1)


def transform_box(box: Box, transform: np.ndarray, frame_index: int) -> Box:
    """Return the position of `box` in frame `frame_index` of the output of `crop_clip`.

    People do not fill a box's corners, so the result bounds the midpoints of its edges.
    """
    x1, y1, x2, y2 = 2 * np.array(box) - 1
    x, y = (x1 + x2) / 2, (y1 + y2) / 2
    matrix = transform[frame_index % len(transform)]
    midpoints = np.linalg.solve(matrix[:, :2], [[x1, x2, x, x], [y, y, y1, y2]] - matrix[:, 2:])
    (x1, y1), (x2, y2) = (midpoints.min(1) + 1) / 2, (midpoints.max(1) + 1) / 2
    return x1, y1, x2, y2


def duplicate_motion(clip: Tensor, rng: Generator) -> Tensor:
    """Add the moving parts of `clip` at three random offsets, to simulate a crowd."""
    _, height, width = clip.shape
    foreground = clip - clip.mean(0)
    for _ in range(3):
        shift = int(rng.integers(-height // 3, height // 3)), int(rng.integers(width))
        clip += foreground.roll(shift, (1, 2))
    return clip


def jitter_brightness(clip: Tensor, rng: Generator) -> Tensor:
    """Change the gamma of `clip`, and randomly invert it, scale it, or add a lighting step."""
    clip = clip.clamp_(1e-3, 1).log_().mul_(sample_log_uniform(rng, 0.6, 1.7)).exp_()
    if rng.random() < 0.3:
        clip = clip.neg_().add_(1)
    if rng.random() < 0.4:
        clip.sub_(clip[0].mean()).mul_(rng.uniform(0.4, 1.2)).add_(rng.uniform(0.2, 0.6))
    if rng.random() < 0.15:
        later_frames = clip[rng.integers(1, len(clip)) :]
        later_frames.mul_(sample_log_uniform(rng, 0.6, 1.6)).add_(rng.uniform(-0.4, 0.4))
    return clip.clamp_(0, 1)


def add_timestamp_overlay(clip: Tensor, rng: Generator) -> Tensor:
    """Overlay `clip` with a patch of blocks that change like digits, every frame or second."""
    frame_count, height, width = clip.shape
    patch_height = int(rng.integers(3, max(4, height // 8)))
    patch_width = min(width, patch_height * int(rng.integers(1, 4)))
    top, left = rng.integers(height - patch_height + 1), rng.integers(width - patch_width + 1)
    patterns = torch.from_numpy(rng.integers(2, size=(frame_count, 5, 8)).astype(np.float32))
    patterns = patterns[torch.arange(frame_count) // int(rng.choice([1, 7]))]
    patch = F.interpolate(patterns[None], (patch_height, patch_width), mode="bilinear")[0]
    clip[:, top : top + patch_height, left : left + patch_width] = patch
    return clip


def add_noise(clip: Tensor, rng: Generator) -> Tensor:
    generator = torch.Generator().manual_seed(int(rng.integers(2**32)))
    noise = torch.randn(clip.shape, generator=generator)
    return clip.add_(noise, alpha=sample_log_uniform(rng, 0.004, 0.035))


def _sample_camera_motion(frame_count: int, aspect: float, rng: Generator) -> np.ndarray:
    """Return [`frame_count`, 3, 3] matrices with one or more of pan, zoom and shake."""
    progress = np.linspace(-0.5, 0.5, frame_count)
    is_enabled = rng.random(3) < 0.25
    is_enabled[rng.choice(3, p=(0.55, 0.2, 0.25))] = True
    pan, zoom, shake = is_enabled
    angle = rng.normal(0, 0.4) + rng.choice([0, np.pi])
    shift = pan * progress[:, None] * rng.uniform(0.1, 1.5) * (np.cos(angle), np.sin(angle))
    shift += shake * rng.normal(0, rng.uniform(0.003, 0.03), (frame_count, 2)) * (1, 1 / aspect)
    matrices = np.tile(np.eye(3), (frame_count, 1, 1))
    matrices[:, :2, :2] *= np.exp(zoom * progress * rng.uniform(-0.6, 0.6))[:, None, None]
    matrices[:, :2, 2] = shift
    return matrices


def _downscale_clip(clip: Tensor, factor: int) -> Tensor:
    """Average-pool the 8-bit `clip` by `factor`. Adding slices is far faster than `avg_pool2d`."""
    height, width = (size - size % factor for size in clip.shape[1:])
    rows = reduce(add, (clip[:, top:height:factor].float() for top in range(factor)))
    return reduce(add, (rows[..., left:width:factor] for left in range(factor))) / (255 * factor**2)


def _warp_images(images: Tensor, transform: np.ndarray, size: tuple[int, int]) -> Tensor:
    theta = torch.tensor(transform, dtype=torch.float32)
    y, x = ((2 * torch.arange(length) + 1) / length - 1 for length in size)
    x_basis, y_basis, shift = theta[:, None, None].unbind(-1)
    grid = x_basis * x[:, None] + (y_basis * y[:, None, None] + shift)
    return F.grid_sample(images, grid, padding_mode="reflection", align_corners=False)
