"""Detecting truncated files, which FFmpeg often reads without an error.

Only byte offsets are reliable. A header's duration and frame count are wrong in intact files too.
"""

import zlib
from pathlib import Path

from av.video.stream import VideoStream

_EBML_SIGNATURE = b"\x1a\x45\xdf\xa3"
_MATROSKA_SEGMENT_ID = b"\x18\x53\x80\x67"
_TS_PACKET_SIZE, _TS_SYNC_BYTE = 188, b"\x47"
_HXVS_INDEX_TAG, _HXVS_FRAME_TAG = b"HXFI", b"HXVF"
_MAX_TRAILER_BYTES = 64 * 2**20


def count_missing_packets(stream: VideoStream, file_size: int) -> int:
    """Return the number of packets that the index of `stream` lists beyond `file_size` bytes."""
    entries = stream.index_entries
    missing_count = 0
    for index in reversed(range(len(entries))):
        entry = entries[index]
        if entry.pos + entry.size <= file_size:
            break
        missing_count += 1
    return missing_count


def read_declared_size(path: Path) -> int:
    """Return the file size that an AVI or Matroska header declares, or 0 if there is none.

    Both formats store their index at the end, so truncation removes it.
    """
    with path.open("rb") as file:
        header = file.read(128)
    if header.startswith(b"RIFF"):
        size = int.from_bytes(header[4:8], "little")
        return 0 if size >= 2**31 - 1 else size
    if header.startswith(_EBML_SIGNATURE) and (field := header.partition(_MATROSKA_SEGMENT_ID)[2]):
        field_length = 9 - field[0].bit_length()
        unknown_size = 2 ** (7 * field_length) - 1
        size = int.from_bytes(field[:field_length]) & unknown_size
        return 0 if size == unknown_size else len(header) - len(field) + field_length + size
    return 0


def has_partial_ts_packet(path: Path, file_size: int) -> bool:
    """Return whether the MPEG-TS file at `path` ends inside a packet. Padding has no sync byte."""
    remainder = file_size % _TS_PACKET_SIZE
    with path.open("rb") as file:
        is_aligned = file.read(3 * _TS_PACKET_SIZE)[::_TS_PACKET_SIZE] == _TS_SYNC_BYTE * 3
        file.seek(file_size - remainder)
        return is_aligned and file.read(1) == _TS_SYNC_BYTE


def is_trailer(path: Path, offset: int, packet_size: float) -> bool:
    """Return whether the bytes from `offset` on are a closing index or padding, without a frame.

    Encoded video is incompressible, so bytes that compress to under `packet_size` are not video.
    """
    with path.open("rb") as file:
        file.seek(offset)
        tail = file.read(_MAX_TRAILER_BYTES)
        if file.read(1):
            return False
    if _HXVS_INDEX_TAG in tail:
        return _HXVS_FRAME_TAG not in tail
    return len(zlib.compress(tail)) < packet_size + len(tail) / 900
