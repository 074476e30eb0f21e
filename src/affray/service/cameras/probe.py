"""Reading a few seconds of a stream, for `affray watch --check`."""

import threading
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from statistics import median

from pydantic import SecretStr

from affray.errors import VideoError
from affray.service.settings.camera import Camera
from affray.video import limits
from affray.video.bursts import spread_bursts
from affray.video.packets import Decoder, Packet
from affray.video.reader import Frame
from affray.video.sight import Freeze

_SAMPLE_SECONDS = 2.0
_TIMEOUT = 40.0


def probe_stream(camera: Camera, url: SecretStr) -> str:
    """Describe the stream at `url`, one of `camera`'s. Raises VideoError if it is unusable."""
    timed_out = threading.Event()
    timer = threading.Timer(_TIMEOUT, timed_out.set)
    timer.daemon = True
    timer.start()
    with closing(camera.packets(url, timed_out)) as packets:
        if (first := next(packets, None)) is None:
            raise VideoError("it sent no video")
        freeze, times, description = Freeze(), [], ""
        for frame in spread_bursts(_decode_frames(first, packets), first.source.step):
            freeze.see(frame, frame.time)
            times.append(frame.time)
            description = f"{first.source.codec} at {frame.picture.width}x{frame.picture.height}"
            if len(times) > 2 and times[-1] - times[0] >= _SAMPLE_SECONDS:
                break
    timer.cancel()
    if not times:
        raise VideoError(
            f"it sent no frame that can be decoded in {_TIMEOUT:g} s; "
            "its keyframe interval may be longer than that"
        )
    if len(times) > 1:
        step = median(later - earlier for earlier, later in pairwise(times))
        description += f", {1 / step:.3g} frames a second"
        if step <= limits.LONGEST_STEP or url is not camera.url:
            return description
        if freeze.motion_count > 1:
            raise VideoError(f"{description}; Affray needs {limits.MIN_FPS} or more")
    elif time.monotonic() - first.arrived < _SAMPLE_SECONDS:  # It ended, and did not pause.
        raise VideoError("it sent a single picture; give the address of its video stream")
    return f"{description} in a still scene; motion needs {limits.MIN_FPS} frames a second or more"


def _decode_frames(first: Packet, packets: Iterator[Packet]) -> Iterator[Frame]:
    """A camera that pauses after sending a frame has passed, so that timeout is no error."""
    decoder = Decoder(first.source)
    frames = decoder.decode(first)
    has_frames = bool(frames)
    yield from frames
    try:
        for packet in packets:
            frames = decoder.decode(packet)
            has_frames |= bool(frames)
            yield from frames
    except VideoError:
        if not has_frames:
            raise
