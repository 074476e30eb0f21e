"""Synthetic videos for demos and benchmarks, in which two stick figures meet, fight and separate.

No model is trained on them.
"""

import math
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from affray.structures.frame_group import Pixels
from affray.video.encoding.writer import VideoWriter

WIDTH, HEIGHT, FPS = 480, 270, 25
SCENE_SECONDS = 16
FIGHT_INTERVAL = (6.0, 10.0)

Point = NDArray[np.float64]
Colour = tuple[int, int, int]
FightInterval = tuple[float, float]

_PALETTES = (
    ((186, 190, 196), (142, 134, 122), (170, 52, 48)),
    ((150, 168, 160), (96, 104, 110), (44, 92, 168)),
    ((204, 192, 168), (120, 112, 128), (40, 124, 84)),
    ((128, 138, 158), (158, 150, 136), (206, 140, 36)),
)
"""The colours of the wall, the floor and one figure's shirt."""
_TROUSER_COLOUR, _HEAD_COLOUR, _SKIN_COLOUR = (40, 46, 66), (84, 60, 46), (196, 148, 120)
_MAX_WALK_SECONDS = 10.0
"""A figure reverses its direction after this long."""


def draw_scene(
    path: Path,
    seconds: int = SCENE_SECONDS,
    fight_interval: FightInterval | None = FIGHT_INTERVAL,
    palette_index: int = 0,
) -> None:
    """Write a synthetic video to `path`. With `fight_interval=None`, the figures only walk."""
    with closing(VideoWriter(path, WIDTH, HEIGHT)) as writer:
        for index, pixels in enumerate(_generate_frames(seconds, fight_interval, palette_index)):
            writer.write_frame(index / FPS, pixels)


def draw_busy_camera(path: Path) -> None:
    """Write a continuous fight with sensor noise to `path`, at 360p and 512 kb/s."""
    noise = np.random.default_rng(0).integers(0, 14, (7, 360, 640, 1), np.uint8)
    frames = _generate_frames(SCENE_SECONDS, (-1.0, SCENE_SECONDS + 1.0), 0)
    with closing(VideoWriter(path, 640, 360, bit_rate=512_000)) as writer:
        for index, pixels in enumerate(frames):
            upscaled = Image.fromarray(pixels).resize((640, 360), Image.Resampling.NEAREST)
            writer.write_frame(index / FPS, np.asarray(upscaled) + noise[index % len(noise)])


def _generate_frames(
    seconds: int, fight_interval: FightInterval | None, palette_index: int
) -> Iterator[Pixels]:
    wall_colour, floor_colour, shirt_colour = _PALETTES[palette_index]
    background = np.full((HEIGHT, WIDTH, 3), wall_colour, np.uint8)
    background[150:] = floor_colour
    background[50:150, 50:105] = (96, 72, 56)  # A door.
    background[45:105, 330:430] = (214, 228, 240)  # A window.
    background = background[:, ::-1] if palette_index % 2 else background
    start, end = fight_interval or (-5.0 * palette_index, -5.0 * palette_index)
    for time in np.arange(seconds * FPS) / FPS:
        walk_seconds = max(start - 1 - time, time - end - 1, 0.0)
        distance = abs(
            (walk_seconds + _MAX_WALK_SECONDS) % (2 * _MAX_WALK_SECONDS) - _MAX_WALK_SECONDS
        )
        intensity = min(max(min(time - start, end - time) * 4, 0.0), 1.0)
        pixels = background.copy()
        for direction, colour in ((1, shirt_colour), (-1, (226, 226, 216))):
            _draw_figure(pixels, time, distance, intensity, direction, colour)
        yield pixels


def _draw_figure(
    pixels: Pixels,
    time: float,
    distance: float,
    intensity: float,
    direction: int,
    shirt_colour: Colour,
) -> None:
    """Draw a figure that is `distance` seconds of walking from the centre.

    `intensity` scales the fight's motion from 0 to 1, and `direction` is 1 to face right.
    """

    def compute_offset(joint_index: int) -> float:
        phase = 1.7 * joint_index + 2.3 * direction
        wave = math.sin((7 + joint_index) * time + phase) + math.sin(13 * time + 2 * phase)
        return intensity * wave / 2

    def compute_endpoint(origin: Point, length: float, angle: float) -> Point:
        return np.add(origin, [direction * length * math.sin(angle), length * math.cos(angle)])

    stride_angle = 0.25 * math.sin(4 * distance)
    hip_x = WIDTH / 2 - direction * (26 + 16 * distance) + 24 * compute_offset(0)
    hip = np.array([hip_x, 168 + 7 * compute_offset(1)])
    neck = compute_endpoint(hip, 46, math.pi - 0.2 * intensity + 0.5 * compute_offset(2))
    for side in (1, -1):
        thigh_angle = side * (stride_angle + 0.08) + 0.9 * compute_offset(4 + side)
        knee = compute_endpoint(hip, 30, thigh_angle)
        foot = compute_endpoint(knee, 30, thigh_angle - 0.5 * intensity)
        _draw_line(pixels, hip, knee, 7, _TROUSER_COLOUR)
        _draw_line(pixels, knee, foot, 6, _TROUSER_COLOUR)
    _draw_line(pixels, hip, neck, 12, shirt_colour)
    _draw_line(pixels, neck - (0, 16), neck - (0, 19), 9, _HEAD_COLOUR)
    for side in (1, -1):
        arm_angle = -side * stride_angle + 1.3 * intensity + 1.3 * compute_offset(7 + side)
        elbow = compute_endpoint(neck, 24, arm_angle)
        hand = compute_endpoint(elbow, 24, arm_angle + 0.2 + compute_offset(2 + side))
        _draw_line(pixels, neck, elbow, 5, shirt_colour)
        _draw_line(pixels, elbow, hand, 4, _SKIN_COLOUR)


def _draw_line(pixels: Pixels, start: Point, end: Point, radius: int, colour: Colour) -> None:
    left, top = (np.minimum(start, end) - radius).astype(int)
    right, bottom = (np.maximum(start, end) + radius + 1).astype(int)
    points = np.stack(np.meshgrid(np.arange(left, right), np.arange(top, bottom)), -1) - start
    line = end - start
    projection = np.clip(points @ line / (line @ line), 0, 1)
    is_inside = np.linalg.norm(points - projection[..., None] * line, axis=-1) <= radius
    pixels[top:bottom, left:right][is_inside] = colour
