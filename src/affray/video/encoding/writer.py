"""Encoding RGB frames as H.264 and JPEG, which every browser displays."""

import io
from fractions import Fraction
from pathlib import Path

import av
from PIL import Image

from affray.structures.frame_group import Pixels
from affray.video.decoding.reader import Frame
from affray.video.transforms.resize import FrameScaler, compute_even_size

_TICKS_PER_SECOND = 1000
_TIME_BASE = Fraction(1, _TICKS_PER_SECOND)
_MAX_FRAME_SECONDS = 3600.0
"""MP4 stores a frame's duration in 32 bits, so a longer gap repeats the frame."""


class VideoWriter:
    """Writes H.264 in MP4. `width` and `height` must be even."""

    def __init__(self, path: Path, width: int, height: int, *, bit_rate: int | None = None) -> None:
        """Encode at `bit_rate`, as a camera does, or by default at a constant quality."""
        self._container = av.open(f"file:{path}", "w", "mp4", options={"movflags": "faststart"})
        self._stream = self._container.add_stream("libx264", 25)
        encoder = self._stream.codec_context
        encoder.width, encoder.height, encoder.pix_fmt = width, height, "yuv420p"
        encoder.time_base = _TIME_BASE
        encoder.thread_type = "FRAME"
        rate_options = {"b": str(bit_rate)} if bit_rate else {"crf": "24"}
        encoder.options = {"preset": "superfast", "bf": "0", "g": "50", **rate_options}
        self._previous: tuple[float, Pixels] | None = None

    def write_frame(self, time: float, pixels: Pixels) -> None:
        while self._previous and time - self._previous[0] > _MAX_FRAME_SECONDS + 1:
            self.write_frame(self._previous[0] + _MAX_FRAME_SECONDS, self._previous[1])
        self._previous = time, pixels
        image = av.VideoFrame.from_ndarray(pixels, "rgb24")
        image.pts, image.time_base = round(time * _TICKS_PER_SECOND), _TIME_BASE
        self._container.mux(self._stream.encode(image))

    def close(self) -> None:
        with self._container:
            self._container.mux(self._stream.encode(None))


def encode_snapshot(frame: Frame, max_side: int) -> bytes:
    """Return `frame` as displayed, as a JPEG of at most `max_side` pixels per side."""
    size = compute_even_size(frame, max_side)
    return encode_jpeg(FrameScaler("rgb24").scale_upright(frame, *size))


def encode_jpeg(pixels: Pixels) -> bytes:
    Image.fromarray(pixels).save(file := io.BytesIO(), "JPEG", quality=85)
    return file.getvalue()
