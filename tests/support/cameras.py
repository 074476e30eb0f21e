"""Synthetic camera video, and its packets."""

import threading

import numpy as np

from affray.video.live.stream import read_packets
from tests.support.video import write_video

FPS = 15


def generate_room_frames(seconds, fight=(0, 0), *, fps=FPS, size=(224, 128), noise=3):
    """Yield RGB frames of a noisy tiled wall, whose left part flickers during `fight`."""
    rng, (width, height) = np.random.default_rng(0), size

    def draw_tiles(rows, columns):
        return np.kron(rng.integers(30, 220, (rows, columns)), np.ones((height // 8, width // 14)))

    wall = draw_tiles(8, 14)
    for index in range(round(seconds * fps)):
        image = wall + rng.normal(0, noise, wall.shape)
        if fight[0] <= index / fps < fight[1]:
            image[height // 4 : 3 * height // 4, width // 7 : 3 * width // 7] = draw_tiles(4, 4)
        yield np.repeat(image.clip(0, 255).astype(np.uint8)[..., None], 3, axis=2)


def write_room_video(path, seconds, fight=(0, 0), *, size=(224, 128), **encoding_options):
    encoding_options.setdefault("options", {"g": str(FPS), "bf": "0"})
    return write_video(
        path, generate_room_frames(seconds, fight, size=size), FPS, **encoding_options
    )


class NonBlockingEvent(threading.Event):
    def wait(self, timeout=None):
        return False


def read_file_packets(path):
    """Return the packets of `path` as a camera would send them, without real-time pacing."""
    packets = list(read_packets(str(path), NonBlockingEvent()))
    packets[0].connection.origin = 0.0
    return packets
