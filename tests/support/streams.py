"""Camera videos with chosen parameter sets, and on-screen clocks."""

import numpy as np

from tests.support.cameras import FPS, write_room_video


def write_two_gops(path, codec, size, *, use_alternate_sets):
    """Write two GOPs of `codec`, whose parameter sets are only in the header."""
    if codec == "h264":
        options = {"g": str(FPS), "bf": "0", "coder": str(int(use_alternate_sets))}
        return write_room_video(path, 2, size=size, options=options)
    ctu_size = 32 if use_alternate_sets else 16
    options = {"x265-params": f"log-level=error:bframes=0:open-gop=0:keyint={FPS}:ctu={ctu_size}"}
    return write_room_video(path, 2, size=size, codec="libx265", options=options)


def add_clock_overlay(frames):
    """Yield `frames` with a region at the top that changes once a second."""
    for index, frame in enumerate(frames):
        frame[2:10, 4:60] = np.random.default_rng(index // FPS).choice([0, 255], (8, 56, 1))
        yield frame
