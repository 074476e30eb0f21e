"""Opening a video file and selecting its stream, with hardware decoding where PyAV has it."""

import os
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import av
from av.codec.hwaccel import HWAccel, hwdevices_available
from av.container import InputContainer
from av.stream import Disposition
from av.video.stream import VideoStream

from affray.errors import AffrayError, VideoError
from affray.video import limits

# FFmpeg reads the file through a Python file object, and may open nothing else. That disables
# playlists, which would otherwise fetch any URL or file that they name.
_CONTAINER_OPTIONS = {"protocol_whitelist": "none"}
_PLAYLIST_SIGNATURES = (b"#EXTM3U", b"ffconcat", b"v=0", b"[playlist]", b"<MPD")
_TEXT_FORMATS = {"tty", "bin", "xbin", "adf", "idf"}
_STILL_DISPOSITIONS = (
    Disposition.attached_pic | Disposition.timed_thumbnails | Disposition.still_image
)


@contextmanager
def open_video(
    path: Path, device_type: str | None = None
) -> Iterator[tuple[InputContainer, list[VideoStream]]]:
    """Yield the container at `path` and its video streams, the main stream first."""
    with ExitStack() as stack:
        try:
            _check_regular_file(path.stat())
            file = stack.enter_context(path.open("rb"))
            header = file.read(512)
            file.seek(0)
        except OSError as error:
            raise VideoError(f"cannot open the file: {error.strerror}") from error
        try:
            container = av.open(
                file,
                "r",
                container_options=_CONTAINER_OPTIONS,
                hwaccel=create_hardware_accelerator(device_type),
            )
        except (av.FFmpegError, OSError) as error:
            raise VideoError(_describe_open_error(header)) from error
        with container:
            yield container, list_video_streams(container)


def list_video_streams(container: InputContainer) -> list[VideoStream]:
    """Return the video streams of `container`, the main stream first, and validate that one."""
    if container.format.name in _TEXT_FORMATS:
        raise VideoError("it is not a video")
    streams = [
        stream for stream in container.streams.video if not stream.disposition & _STILL_DISPOSITIONS
    ]
    if not streams:
        has_audio = bool(container.streams.audio)
        raise VideoError("it contains audio but no video" if has_audio else "it contains no video")
    main_stream = container.streams.best("video")
    streams.sort(key=lambda stream: stream is not main_stream)
    decoder = streams[0].codec_context
    if decoder is None:
        raise VideoError("its video codec is unknown; export it from the recorder as H.264")
    if decoder.width and decoder.height:
        limits.check_size(decoder.width, decoder.height)
    return streams


def configure_decoder(decoder: av.VideoCodecContext, thread_count: int) -> None:
    decoder.thread_count = thread_count
    decoder.thread_type = "AUTO"
    # The decoder includes its padding in the count, so `check_size` enforces the exact limit.
    decoder.options = {"max_pixels": 2 * limits.MAX_PIXELS}


def create_hardware_accelerator(device_type: str | None) -> HWAccel | None:
    """Return an accelerator that falls back to the CPU for streams that it cannot decode."""
    return HWAccel(device_type, allow_software_fallback=True) if device_type else None


def check_hardware(device_type: str) -> None:
    """Require a working `device_type`, so that a missing device is not reported as file errors."""
    if device_type not in (device_types := _list_device_types()):
        choices = ", ".join(device_types) or "none in this build"
        raise AffrayError(f"PyAV cannot decode on {device_type!r}. Choose from: {choices}.")
    try:
        HWAccel(device_type).create(av.Codec("h264", "r"))
    except (av.FFmpegError, NotImplementedError) as error:
        raise AffrayError(f"This host has no {device_type} device that decodes H.264.") from error


def _list_device_types() -> list[str]:
    """Return the device types that this build's H.264 decoder can use."""
    supported = {config.device_type.name for config in av.Codec("h264", "r").hardware_configs}
    return [name for name in hwdevices_available() if name in supported]


def _check_regular_file(status: os.stat_result) -> None:
    if not stat.S_ISREG(status.st_mode):
        raise VideoError("it is not a regular file")
    if status.st_size == 0:
        raise VideoError("the file is empty")


def _describe_open_error(header: bytes) -> str:
    if header[4:8] == b"ftyp":
        return "its index (the moov atom) is missing or damaged; the recording may be truncated"
    if any(signature in header for signature in _PLAYLIST_SIGNATURES):
        return "it is a playlist, not a video; scan the files that it names"
    return "it is not a video in any known format, or its header is damaged"
