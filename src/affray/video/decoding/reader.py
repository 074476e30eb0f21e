"""Decoding a file to timed frames, skipping damaged packets and recording statistics."""

import math
import threading
from collections.abc import Generator, Iterator
from concurrent.futures import CancelledError
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import TypeAlias

import av
from av.container import InputContainer
from av.video.stream import VideoStream

from affray.errors import VideoError
from affray.structures.intervals import Interval
from affray.video import limits
from affray.video.decoding.container import configure_decoder, open_video
from affray.video.decoding.statistics import DecodeStats
from affray.video.decoding.timestamps import (
    MAX_BURST_LENGTH,
    TimestampNormalizer,
    assign_frame_times,
    get_nominal_interval,
    is_raw_stream,
    spread_bursts,
)
from affray.video.decoding.truncation import (
    count_missing_packets,
    has_partial_ts_packet,
    is_trailer,
    read_declared_size,
)

_RATE_CHECK_INTERVAL_FRAMES = 100
_SEEK_MARGINS_SECONDS = (0.0, 4.0, 12.0, 30.0)
_SEEK_TOLERANCE_SECONDS = 0.02
_MAX_BUFFERED_PIXELS = 256_000_000

_Packet: TypeAlias = "av.Packet[VideoStream]"


@dataclass(frozen=True, slots=True)
class Frame:
    """A decoded frame as stored, before its rotation and pixel aspect ratio are applied."""

    time: float
    image: av.VideoFrame
    pixel_aspect: float


@dataclass(frozen=True)
class DecodeOptions:
    thread_count: int = 1
    hardware: str | None = None
    """An FFmpeg hardware device type, such as `cuda`."""
    start: float = 0.0
    """Seconds. Decoding starts at an earlier keyframe, and times come from the timestamps."""
    max_time: float = math.inf
    """Seconds. A later frame raises `VideoError`."""
    fps: float | None = None
    """The frame rate of a raw stream, which has no timestamps. Other files ignore it."""
    cancelled: threading.Event | None = None
    """Once it is set, reading raises `CancelledError`."""


DEFAULT_DECODE_OPTIONS = DecodeOptions()


class VideoReader:
    """Reads a file once. `stats` is complete when `read_frames` is exhausted."""

    def __init__(self, path: Path, options: DecodeOptions = DEFAULT_DECODE_OPTIONS) -> None:
        self._path, self._options = path, options
        self.stats = DecodeStats()
        self.position = 0
        """The byte offset that reading has reached."""
        self._has_keyframe = False
        self._packet_count = self._packet_end_offset = 0
        self._long_steps: list[Interval] = []

    def get_stats(self) -> DecodeStats:
        """Return a copy of `stats` that includes the `long_steps` so far."""
        return replace(self.stats, long_steps=tuple(self._long_steps))

    def read_frames(self) -> Generator[Frame, None, None]:
        options = self._options
        with open_video(self._path, options.hardware) as (container, streams):
            stream = streams[0]
            configure_decoder(stream.codec_context, options.thread_count)
            packets, origin = container.demux(stream), None
            if options.start:
                origin = self._read_first_timestamp(stream, packets)
                packets = _demux_from_keyframe(container, stream, origin + options.start)
                self.position = 0
            normalizer = TimestampNormalizer(get_nominal_interval(stream), origin)
            if is_raw_stream(container) and options.fps:
                normalizer = TimestampNormalizer(1 / options.fps)
            elif is_raw_stream(container) and not stream.codec_context.framerate:
                self.stats.assumed_fps = 1 / normalizer.frame_interval
            images = self._decode_packets(stream, packets)
            yield from self._build_frames(images, stream, normalizer, origin)
            self.stats.frame_interval = normalizer.frame_interval
            self.stats.stream_count = len(streams)
            self._detect_truncation(stream)

    def _read_first_timestamp(self, stream: VideoStream, packets: Iterator[_Packet]) -> float:
        image = next(self._decode_packets(stream, packets), None)
        if image is None or image.pts is None or is_raw_stream(stream.container):
            raise VideoError("it has no timestamps, so seeking is impossible")
        return image.pts * float(stream.time_base)

    def _decode_packets(
        self, stream: VideoStream, packets: Iterator[_Packet]
    ) -> Iterator[av.VideoFrame]:
        """Decode `packets` one by one, because `container.decode` stops at an invalid packet."""
        cancelled = self._options.cancelled
        try:
            for packet in packets:
                if cancelled and cancelled.is_set():
                    raise CancelledError
                if packet.size:
                    self._packet_count += 1
                    self._packet_end_offset = (packet.pos or self._packet_end_offset) + packet.size
                    self.position = max(self.position, packet.pos or 0)
                    if not self._has_keyframe:
                        self._has_keyframe = packet.is_keyframe
                        self.stats.leading_packet_count += not (
                            self._has_keyframe or packet.is_discard
                        )
                    yield from self._decode_packet(stream, packet)
        except (av.InvalidDataError, av.error.BlockingIOError) as error:  # No sync word was found.
            mean_packet_size = self._packet_end_offset / max(1, self._packet_count)
            if not is_trailer(self._path, self._packet_end_offset, mean_packet_size):
                self.stats.read_error = str(error.strerror)
        except (av.FFmpegError, OSError) as error:
            self.stats.read_error = str(error.strerror)
        yield from self._decode_packet(stream, None)

    def _decode_packet(self, stream: VideoStream, packet: "_Packet | None") -> list[av.VideoFrame]:
        try:
            images = stream.decode(packet)
        except av.FFmpegError:
            self.stats.damaged_frame_count += self._has_keyframe
            return []
        for image in images:
            limits.check_size(image.width, image.height)
            self.stats.damaged_frame_count += image.is_corrupt or bool(image.decode_error_flags)
        if images and not self._has_keyframe:  # Some decodable files flag no keyframes.
            self._has_keyframe, self.stats.leading_packet_count = True, 0
        return images

    def _build_frames(
        self,
        images: Iterator[av.VideoFrame],
        stream: VideoStream,
        normalizer: TimestampNormalizer,
        origin: float | None,
    ) -> Iterator[Frame]:
        """Yield `images` with their times, and record the timing statistics."""
        time_base, pixel_aspect = float(stream.time_base), float(stream.sample_aspect_ratio or 1)
        stats, frame_count, first_time = self.stats, 0, 0.0
        if is_raw_stream(stream.container):
            stats.is_seekable = False
            frames: Iterator[Frame] = (
                Frame(normalizer.normalize_timestamp(None), image, pixel_aspect) for image in images
            )
        else:
            timed_images = assign_frame_times(images, stream, normalizer)
            frames = (Frame(time, image, pixel_aspect) for time, image in timed_images)
            frames = spread_bursts(frames, normalizer.frame_interval, _get_max_burst_length)
        for frame_count, frame in enumerate(frames, start=1):
            time, timestamp = frame.time, (frame.image.pts or 0) * time_base
            if frame_count == 1:
                first_time, origin = time, timestamp if origin is None else origin
            elif time - stats.end > limits.MAX_FRAME_HOLD_SECONDS:
                self._long_steps.append(Interval(stats.end, time))
            if frame_count % _RATE_CHECK_INTERVAL_FRAMES == 0:
                limits.check_frame_rate(frame_count, time - first_time)
            if time > self._options.max_time:
                raise VideoError(f"no frames can be analysed near {time:.0f} s")
            stats.end = time
            stats.is_seekable &= abs(timestamp - (origin or 0.0) - time) < _SEEK_TOLERANCE_SECONDS
            yield frame
        if not frame_count:
            raise VideoError("no frame of it can be decoded; it is damaged or encrypted")
        stats.end += min(normalizer.frame_interval, limits.MAX_FRAME_INTERVAL_SECONDS)
        limits.check_frame_rate(frame_count, stats.end - first_time)

    def _detect_truncation(self, stream: VideoStream) -> None:
        stats, format_name = self.stats, stream.container.format.name
        file_size, declared_size = self._path.stat().st_size, read_declared_size(self._path)
        stats.missing_packet_count = count_missing_packets(stream, file_size)
        stats.is_truncated = (
            stats.missing_packet_count > 0
            or declared_size > file_size
            or (format_name == "mpegts" and has_partial_ts_packet(self._path, file_size))
        )
        has_index = "mp4" in format_name and 0 < self._packet_count <= stream.frames
        stats.end_verified = not stats.is_truncated and (has_index or declared_size > 0)


def read_header_duration(path: Path) -> float:
    """Return the duration in seconds that the header declares, which may be wrong, or 0."""
    with open_video(path) as (container, _):
        return (container.duration or 0) / av.time_base


def _get_max_burst_length(frame: Frame) -> int:
    pixel_count = frame.image.width * frame.image.height
    return min(MAX_BURST_LENGTH, _MAX_BUFFERED_PIXELS // pixel_count)


def _demux_from_keyframe(
    container: InputContainer, stream: VideoStream, timestamp: float
) -> Iterator[_Packet]:
    """Return the packets of `stream` from a keyframe at or before `timestamp` seconds."""
    time_base = float(stream.time_base)
    # A format without an index seeks to any packet, so the next keyframe may be too late.
    for margin in _SEEK_MARGINS_SECONDS:
        try:
            container.seek(int((timestamp - margin) / time_base), stream=stream)
            packets = container.demux(stream)
            keyframe = next((packet for packet in packets if packet.is_keyframe), None)
        except av.FFmpegError:
            break
        if (
            keyframe is not None
            and keyframe.pts is not None
            and keyframe.pts * time_base <= timestamp
        ):
            return chain([keyframe], packets)
    raise VideoError(f"it has no keyframe before timestamp {timestamp:.1f} s")
