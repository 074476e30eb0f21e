"""Re-encoding clips and snapshots from a file, upright and with square pixels."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from affray.errors import VideoError
from affray.structures.frame_group import Pixels
from affray.video.decoding.reader import DEFAULT_DECODE_OPTIONS, DecodeOptions, Frame, VideoReader
from affray.video.encoding.writer import VideoWriter, encode_jpeg
from affray.video.limits import MAX_FRAME_HOLD_SECONDS
from affray.video.transforms.resize import FrameScaler, compute_even_size

MAX_SIDE_PIXELS = 1280
MIN_FRAME_INTERVAL_SECONDS = 0.03
"""Limits a re-encoded video to about 30 fps."""
_MIN_SEEK_SECONDS = 30.0


@dataclass(frozen=True)
class ClipSpec:
    """A clip to write. Times are in seconds from the source's first frame."""

    start: float
    end: float
    clip_path: Path
    snapshot_time: float = 0.0
    snapshot_path: Path | None = None
    draw_overlay: Callable[[Pixels, float], Pixels] | None = None
    """Transforms each frame of the clip, given its time in the source."""


def write_clips(
    source: Path,
    specs: Sequence[ClipSpec],
    options: DecodeOptions = DEFAULT_DECODE_OPTIONS,
    *,
    is_seekable: bool = False,
) -> None:
    """Write the clips of `source` that `specs` describe.

    Unless `is_seekable`, decoding begins at the first frame, which reproduces a scan's times.
    """
    pending = deque(sorted(specs, key=lambda spec: spec.start))
    while pending:
        start = pending[0].start if is_seekable and pending[0].start > _MIN_SEEK_SECONDS else 0.0
        with closing(VideoReader(source, replace(options, start=start)).read_frames()) as frames:
            try:
                first_frame = next(frames)
            except VideoError:
                if not start:
                    raise
                is_seekable = False
                continue
            _encode_pending_clips(chain([first_frame], frames), pending, is_seekable)


def _encode_pending_clips(
    frames: Iterable[Frame], pending: deque[ClipSpec], is_seekable: bool
) -> None:
    """Consume `pending` until it is empty or, if `is_seekable`, its next clip is worth a seek."""
    encoders: list[_ClipEncoder] = []
    initial_count = len(pending)
    try:
        for frame in frames:
            while pending and pending[0].start <= frame.time:
                encoders.append(_ClipEncoder(pending.popleft(), frame))
            for encoder in encoders[:]:
                encoder.add_frame(frame)
                if frame.time >= encoder.spec.end:
                    encoders.remove(encoder)
                    encoder.close()
            if encoders or len(pending) == initial_count:
                continue
            if not pending or (is_seekable and pending[0].start - frame.time > _MIN_SEEK_SECONDS):
                return
    finally:
        for encoder in encoders:
            encoder.close()
    if pending:
        raise VideoError("the file is shorter than when it was scanned")


class _ClipEncoder:
    def __init__(self, spec: ClipSpec, first_frame: Frame) -> None:
        self.spec = spec
        self._size = compute_even_size(first_frame, MAX_SIDE_PIXELS)
        self._scaler = FrameScaler("rgb24")
        self._writer = VideoWriter(spec.clip_path, *self._size)
        self._start_time, self._last_write_time = first_frame.time, -1.0
        self._snapshot_frame = first_frame

    def add_frame(self, frame: Frame) -> None:
        spec = self.spec
        if self._last_write_time >= 0 and frame.time > spec.end + MAX_FRAME_HOLD_SECONDS:
            return  # The frame follows a gap, which the clip would otherwise include.
        if abs(frame.time - spec.snapshot_time) < abs(
            self._snapshot_frame.time - spec.snapshot_time
        ):
            self._snapshot_frame = frame
        if frame.time - self._last_write_time >= MIN_FRAME_INTERVAL_SECONDS:
            pixels = self._scaler.scale_upright(frame, *self._size)
            if spec.draw_overlay:
                pixels = spec.draw_overlay(pixels, frame.time)
            self._writer.write_frame(frame.time - self._start_time, pixels)
            self._last_write_time = frame.time

    def close(self) -> None:
        self._writer.close()
        if self.spec.snapshot_path:
            pixels = self._scaler.scale_upright(self._snapshot_frame, *self._size)
            self.spec.snapshot_path.write_bytes(encode_jpeg(pixels))
