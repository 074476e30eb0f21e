"""Timed packets of a live stream that remain usable after their connection has closed."""

import io
import math
from dataclasses import dataclass
from fractions import Fraction

import av
from av.video.stream import VideoStream

from affray.video import limits
from affray.video.decoding.container import configure_decoder
from affray.video.decoding.reader import Frame
from affray.video.decoding.timestamps import (
    TimestampNormalizer,
    get_nominal_interval,
    get_timestamps,
)
from affray.video.live.parameter_sets import CODECS

TICKS_PER_SECOND = 90_000

_TIME_BASE = Fraction(1, TICKS_PER_SECOND)
_DRIFT_WINDOW_SECONDS = 20.0
_MAX_GAP_SECONDS = 5.0


class StreamConnection:
    """The codec parameters and time origin of one connection to a camera.

    Other threads continue decoding and recording after the connection has closed, so this holds
    only objects that PyAV allocates separately from the container.
    """

    def __init__(self, stream: VideoStream, decoder: av.VideoCodecContext) -> None:
        configure_decoder(decoder, thread_count=1)
        self.decoder: av.VideoCodecContext | None = decoder
        context = stream.codec_context
        self.codec: str = context.codec.canonical_name
        self.size: tuple[int, int] = context.width, context.height
        """As probed on connecting. It is 0 by 0 before a keyframe, and can change in band."""
        self.extradata = context.extradata
        self.codec_parameters = self.codec if self.codec in CODECS else (self.codec, self.extradata)
        """Packets from connections with equal values can be muxed into one file."""
        self.frame_interval = get_nominal_interval(stream)
        self.pixel_aspect = float(stream.sample_aspect_ratio or 1)
        self._template_container = av.open(io.BytesIO(), "w", "nut")
        self.template = self._template_container.add_stream_from_template(stream, opaque=True)
        self.ended = False
        self.origin = math.inf
        """The value of `time.monotonic` at which this connection's time was 0."""
        self._min_offset = math.inf
        self._window_start = 0.0

    def release_decoder(self) -> None:
        """Free the decoder's frame buffers, which every packet would otherwise keep alive."""
        self.decoder = None

    def record_arrival(self, time: float, arrival_time: float) -> None:
        """Set `origin` from the least delayed recent packet, which compensates for clock drift."""
        self._min_offset = min(self._min_offset, arrival_time - time)
        self.origin = min(self.origin, self._min_offset)
        if time - self._window_start > _DRIFT_WINDOW_SECONDS:
            self.origin, self._min_offset, self._window_start = self._min_offset, math.inf, time


@dataclass(frozen=True, slots=True)
class EncodedPacket:
    connection: StreamConnection
    data: bytes
    is_keyframe: bool
    time: float
    """The decoding time, in seconds since the connection's first packet."""
    delay: float
    """The presentation time minus `time`."""
    arrival_time: float
    """A value of `time.monotonic`."""
    parameter_sets: bytes = b""
    """The active parameter sets of an H.264 or H.265 packet, in Annex B."""

    @property
    def monotonic_time(self) -> float:
        """The capture time, as a value of `time.monotonic`. HLS arrives much later, in bursts."""
        return self.connection.origin + self.time

    def to_av(self, dts: int) -> "av.Packet[VideoStream]":
        packet: av.Packet[VideoStream] = av.Packet(len(self.data))  # type: ignore[assignment]
        packet.update(self.data)  # Copied, because decoders read into padding past the end.
        packet.time_base, packet.is_keyframe = _TIME_BASE, self.is_keyframe
        packet.dts, packet.pts = dts, dts + round(self.delay * TICKS_PER_SECOND)
        return packet


class PacketDecoder:
    """Decodes the packets of one connection to frames, whose times are on the packets' timeline."""

    def __init__(self, connection: StreamConnection) -> None:
        assert connection.decoder is not None
        self._connection, self._context = connection, connection.decoder
        self._normalizer: TimestampNormalizer
        self.reset_state()

    def reset_state(self) -> None:
        """Flush the decoder. Call this after dropping packets, and resume at a keyframe."""
        if self._context.is_open:
            self._context.flush_buffers()
        self._last_decoded_time = -math.inf

    def decode_packet(self, packet: EncodedPacket) -> list[Frame]:
        """Return the frames that `packet` completes, or [] if it is damaged."""
        try:
            images = self._context.decode(packet.to_av(round(packet.time * TICKS_PER_SECOND)))
        except av.FFmpegError:
            return []
        frames = []
        for image in images:
            limits.check_size(image.width, image.height)
            # A normalizer removes long gaps, after which frames would permanently lag packets.
            if packet.time - self._last_decoded_time > _MAX_GAP_SECONDS:
                self._normalizer = TimestampNormalizer(self._connection.frame_interval, origin=0.0)
            self._last_decoded_time = packet.time
            pts, dts = get_timestamps(image, 1 / TICKS_PER_SECOND)
            time = self._normalizer.normalize_timestamp(pts, dts)
            frames.append(Frame(time, image, self._connection.pixel_aspect))
        return frames
