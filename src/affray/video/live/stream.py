"""Reading packets in real time from a network camera, a webcam or a file."""

import io
import threading
import time
from collections.abc import Generator, Iterator
from typing import Any

import av
from av.container import InputContainer
from av.video.stream import VideoStream

from affray.video.decoding.timestamps import MAX_JITTER_SECONDS, MIN_JUMP_SECONDS, MIN_STEP_SECONDS
from affray.video.live.connection import is_url, is_webcam, open_camera, translate_error
from affray.video.live.packets import EncodedPacket, StreamConnection
from affray.video.live.parameter_sets import CODECS, ParameterSetTracker

URL_SCHEMES = ("rtsp", "rtsps", "rtmp", "rtmps", "http", "https")

_UNTIMED_FORMATS = {"mpjpeg", "mjpeg", "jpeg_pipe", "h264", "hevc"}
"""These have no timestamps, so FFmpeg generates them at 25 fps."""
_MAX_REORDER_DELAY_SECONDS = 2.0


def read_packets(
    address: str,
    stopped: threading.Event,
    *,
    verify_tls: bool = True,
    hardware: str | None = None,
    timeout: float = 15.0,
) -> Generator[EncodedPacket, None, None]:
    """Yield the packets of one connection, which fails after `timeout` seconds without data.

    Its exceptions never include `address`, which may contain a password.
    """
    try:
        camera = open_camera(address, verify_tls=verify_tls, hardware=hardware, timeout=timeout)
        with camera as (container, stream):
            is_paced = not _is_live(address, container)
            yield from _demux_packets(container, stream, stopped, is_paced=is_paced)
        return
    except (av.FFmpegError, OSError) as error:
        translated_error = translate_error(error, address)
    # Raised outside the handler, because `from None` would keep PyAV's error as `__context__`.
    raise translated_error


class LiveClock:
    """Computes each packet's time in seconds since the first packet of a connection.

    Short steps come from the timestamps. A reset or a jump may be a pause or an adjustment of the
    camera's clock, so there the interval between arrival times is used.
    """

    def __init__(self, nominal_interval: float) -> None:
        self._nominal_interval = nominal_interval
        self._time: float | None = None
        self._offset: float | None = None
        self._timestamp: float | None = None
        self._arrival_time = 0.0

    def advance_time(self, timestamp: float | None, arrival_time: float) -> float:
        """Return the next packet's time. `timestamp` and `arrival_time` are in seconds."""
        arrival_interval, self._arrival_time = arrival_time - self._arrival_time, arrival_time
        if timestamp == self._timestamp:
            timestamp = None
        self._timestamp = self._timestamp if timestamp is None else timestamp
        if self._time is not None and timestamp is not None and self._offset is not None:
            step = timestamp + self._offset - self._time
            if -MAX_JITTER_SECONDS < step <= MIN_JUMP_SECONDS:
                self._time += max(step, MIN_STEP_SECONDS)
                return self._time
        step = max(arrival_interval, self._nominal_interval)
        self._time = 0.0 if self._time is None else self._time + step
        if timestamp is not None:
            self._offset = self._time - timestamp
        return self._time


def _is_live(address: str, container: InputContainer) -> bool:
    """Return whether `address` sends in real time, unlike a file or a recording on a server."""
    return is_webcam(address) or (is_url(address) and not container.duration)


def _demux_packets(
    container: InputContainer, stream: VideoStream, stopped: threading.Event, *, is_paced: bool
) -> Iterator[EncodedPacket]:
    """Yield the packets of `stream` until `stopped`. With `is_paced`, wait until each is due."""
    packets = container.demux(stream)
    uses_arrival_times = container.format.name in _UNTIMED_FORMATS and not is_paced
    time_base = float(stream.time_base)
    decoder = stream.codec_context
    if decoder.name == "rawvideo":
        stream, packets = _encode_as_mjpeg(stream, packets)
        decoder = av.CodecContext.create("mjpeg", "r")
    tracker = None
    if (codec := decoder.codec.canonical_name) in CODECS:
        tracker = ParameterSetTracker(codec, decoder.extradata)
        decoder.extradata = tracker.active_sets or None
    connection = StreamConnection(stream, decoder)
    clock, start_time = LiveClock(connection.frame_interval), time.monotonic()
    try:
        for packet in packets:
            if not packet.size:
                continue
            pts, dts, now = packet.pts, packet.dts, time.monotonic()
            if uses_arrival_times:
                packet_time, delay = clock.advance_time(now, now), 0.0
            else:
                timestamp = None if dts is None else dts * time_base
                packet_time = clock.advance_time(timestamp, 0.0 if is_paced else now)
                delay = 0.0 if pts is None or dts is None else (pts - dts) * time_base
            if stopped.wait(start_time + packet_time - now) if is_paced else stopped.is_set():
                return
            arrival_time = time.monotonic()
            connection.record_arrival(packet_time, arrival_time)
            delay = delay if 0 <= delay <= _MAX_REORDER_DELAY_SECONDS else 0.0
            data, is_keyframe, parameter_sets = bytes(packet), packet.is_keyframe, b""
            if tracker:
                if packet.has_sidedata("new_extradata"):  # FLV and MP4 change the sets this way.
                    tracker.load_extradata(bytes(packet.get_sidedata("new_extradata")))
                data = tracker.convert_packet(data, is_keyframe=is_keyframe)
                parameter_sets = tracker.active_sets
            yield EncodedPacket(
                connection, data, is_keyframe, packet_time, delay, arrival_time, parameter_sets
            )
    finally:
        connection.ended = True


def _encode_as_mjpeg(
    raw_stream: VideoStream, raw_packets: "Iterator[av.Packet[VideoStream]]"
) -> "tuple[VideoStream, Iterator[av.Packet[VideoStream]]]":
    """Compress a webcam's raw frames, since the pre-roll would otherwise not fit in memory."""
    output = av.open(io.BytesIO(), "w", "nut")
    stream = output.add_stream("mjpeg", options={"qmin": "3", "qmax": "3"})
    encoder, decoder = stream.codec_context, raw_stream.codec_context
    encoder.width, encoder.height = decoder.width, decoder.height
    encoder.pix_fmt, encoder.time_base, encoder.thread_count = "yuvj420p", raw_stream.time_base, 1
    output.start_encoding()
    images = (image for packet in raw_packets for image in raw_stream.decode(packet))
    packets: Iterator[av.Packet[Any]] = (
        packet for image in images for packet in encoder.encode(image)
    )
    return stream, packets
