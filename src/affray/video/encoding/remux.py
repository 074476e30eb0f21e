"""Muxing a camera's packets into a clip, without re-encoding them."""

import mmap
from contextlib import suppress
from pathlib import Path
from typing import cast

import av

from affray.video.decoding.container import configure_decoder, open_video
from affray.video.live.packets import TICKS_PER_SECOND, EncodedPacket, StreamConnection
from affray.video.live.parameter_sets import CODECS

# The file is fragmented while it is written, so that it plays even if the process is killed.
# Closing converts it to a regular MP4, in which every player can seek.
_MP4_OPTIONS = {
    "movflags": "hybrid_fragmented+delay_moov+frag_keyframe",
    "frag_duration": "1000000",
}
_MATROSKA_OPTIONS = {"cluster_time_limit": "1000"}
_CONSTANT_TAGS = {"h264": "avc1", "hevc": "hvc1"}
"""These declare that the header's parameter sets never change. Apple's players require them."""
_IN_BAND_TAGS = {"h264": "avc3", "hevc": "hev1"}
_MUXING_TAGS = {"h264": "avc1", "hevc": "hev1"}
"""Under hvc1 the muxer would drop in-band parameter sets. Browsers play an unfinished avc1 clip."""


def get_clip_suffix(connection: StreamConnection) -> str:
    return ".mp4" if connection.codec in CODECS else ".mkv"


class PacketMuxer:
    """Writes a clip from `keyframe` on. Times are relative to it, also across a reconnection."""

    def __init__(self, path: Path, keyframe: EncodedPacket) -> None:
        options = _MP4_OPTIONS if path.suffix == ".mp4" else _MATROSKA_OPTIONS
        self._container = av.open(
            f"file:{path}", "w", container_options=options | {"flush_packets": "1"}
        )
        connection = keyframe.connection
        self._stream = self._container.add_stream_from_template(connection.template, opaque=True)
        context = self._stream.codec_context
        if connection.codec in CODECS:
            context.codec_tag = _MUXING_TAGS[connection.codec]
            context.extradata = keyframe.parameter_sets
        if not all(connection.size) or keyframe.parameter_sets not in (b"", connection.extradata):
            context.width, context.height = _decode_frame_size(keyframe)
        self._path, self._has_changed_sets = path, False
        self._last_packet = keyframe
        self._time_offset = -keyframe.time - keyframe.delay
        self._dts = -(2**62)

    def write_packet(self, packet: EncodedPacket) -> None:
        """Append `packet`. Raise OSError if the disk is full."""
        previous, self._last_packet = self._last_packet, packet
        if packet.connection is not previous.connection:
            elapsed_seconds = packet.monotonic_time - previous.monotonic_time
            self._time_offset += previous.time + elapsed_seconds - packet.time
        self._has_changed_sets |= packet.parameter_sets != previous.parameter_sets
        self._dts = max(self._dts + 1, round((packet.time + self._time_offset) * TICKS_PER_SECOND))
        av_packet = packet.to_av(self._dts)
        av_packet.stream = self._stream
        av_packet.duration = round(packet.connection.frame_interval * TICKS_PER_SECOND)
        with suppress(av.error.InvalidDataError, av.error.ArgumentError):  # A damaged packet.
            self._container.mux_one(av_packet)

    def close(self) -> None:
        # On a full disk, the fragments that were written still play.
        with suppress(av.FFmpegError, OSError):
            self._container.close()
            if (codec := self._last_packet.connection.codec) in CODECS:
                tags = _IN_BAND_TAGS if self._has_changed_sets else _CONSTANT_TAGS
                _replace_codec_tag(self._path, _MUXING_TAGS[codec], tags[codec])


def _decode_frame_size(keyframe: EncodedPacket) -> tuple[int, int]:
    connection = keyframe.connection
    decoder = cast(av.VideoCodecContext, av.CodecContext.create(connection.codec, "r"))
    configure_decoder(decoder, thread_count=1)
    decoder.extradata = keyframe.parameter_sets or connection.extradata
    with suppress(av.FFmpegError):
        decoder.decode(keyframe.to_av(0))
    return (decoder.width, decoder.height) if decoder.width else connection.size


def _replace_codec_tag(path: Path, old_tag: str, new_tag: str) -> None:
    """Edit the sample entry in the final moov atom, which ends a closed file."""
    if old_tag == new_tag or not path.stat().st_size:
        return
    with path.open("rb+") as file:
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
            offset = content.rfind(old_tag.encode() + bytes(6))
        if offset >= 0:
            file.seek(offset)
            file.write(new_tag.encode())


def is_browser_playable(path: Path) -> bool:
    """Return whether every browser plays `path`. Raise VideoError if it is not a video."""
    with open_video(path) as (_, streams):
        decoder = streams[0].codec_context
        is_constant_h264 = decoder.name == "h264" and decoder.codec_tag != _IN_BAND_TAGS["h264"]
        return is_constant_h264 and decoder.pix_fmt in ("yuv420p", "yuvj420p")
