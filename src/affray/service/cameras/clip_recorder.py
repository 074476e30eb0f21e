"""Writing an incident's snapshot, and its clip while the incident is open."""

import logging
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import chain, groupby, takewhile

from affray.errors import VideoError
from affray.service.storage.media import SNAPSHOT_SUFFIX, get_media_path
from affray.service.storage.store import Store
from affray.utils.filesystem import write_atomically
from affray.utils.time import monotonic_to_datetime
from affray.video.decoding.reader import Frame
from affray.video.decoding.timestamps import spread_bursts
from affray.video.encoding.clips import MAX_SIDE_PIXELS
from affray.video.encoding.remux import PacketMuxer, get_clip_suffix
from affray.video.encoding.writer import encode_snapshot
from affray.video.live.packets import EncodedPacket
from affray.video.live.ring_buffer import PacketRingBuffer

log = logging.getLogger(__name__)

CLIP_MARGIN_SECONDS = 5.0
"""The pre-roll and the post-roll."""

_MAX_PACKET_DELAY_SECONDS = 12.0
"""From capture to arrival. An HLS segment arrives this late."""


class ClipRecorder:
    """Times are by `time.monotonic`. No failure here prevents an alert."""

    def __init__(
        self,
        incident_id: str,
        store: Store,
        ring_buffers: Sequence[PacketRingBuffer],
        start_time: float,
        stopped: threading.Event,
    ) -> None:
        """Record from the first of `ring_buffers` that covers `start_time`, or else the last."""
        self._incident_id, self._store, self._stopped = incident_id, store, stopped
        self._ring_buffer = next(
            (ring_buffer for ring_buffer in ring_buffers if _covers_time(ring_buffer, start_time)),
            ring_buffers[-1],
        )
        self._first_keyframe = self._ring_buffer.find_keyframe_before(
            start_time - CLIP_MARGIN_SECONDS
        )
        self._clip_end_time = start_time + CLIP_MARGIN_SECONDS
        self._peak_frame: Frame | None = None
        self._finished = threading.Event()
        self.thread = threading.Thread(
            target=self._record_incident, name="clip-recorder", daemon=True
        )

    def save_snapshot(self, frame: Frame) -> str | None:
        """Return the file's name, or None on a failure, which keeps any earlier snapshot."""
        path = get_media_path(self._store.data_directory, self._incident_id, SNAPSHOT_SUFFIX)
        try:
            if self._store.data_directory.has_free_space():
                write_atomically(path, encode_snapshot(frame, MAX_SIDE_PIXELS), durable=False)
                return path.name
        except (OSError, VideoError) as error:
            log.warning("Cannot write the snapshot of incident %s: %s", self._incident_id, error)
        return None

    def extend_clip(self, end_time: float) -> None:
        self._clip_end_time = end_time + CLIP_MARGIN_SECONDS

    def finish_clip(self, peak_frame: Frame) -> None:
        self._peak_frame = peak_frame
        self._finished.set()

    def _record_incident(self) -> None:
        try:
            if self._first_keyframe:
                self._write_clip(*self._first_keyframe)
        except Exception as error:  # Muxers raise many types of error for unusual streams.
            log.warning("The clip of incident %s is truncated: %s", self._incident_id, error)
        self._finished.wait()
        if self._peak_frame:
            self.save_snapshot(self._peak_frame)
        self._first_keyframe = self._peak_frame = None
        self._store.media_finalizer.finalize_incident(self._incident_id)

    def _write_clip(self, sequence_number: int, first_packet: EncodedPacket) -> None:
        self._check_free_space()
        path = get_media_path(
            self._store.data_directory, self._incident_id, get_clip_suffix(first_packet.connection)
        )
        clip_started_at = monotonic_to_datetime(first_packet.monotonic_time + first_packet.delay)
        with closing(PacketMuxer(path, first_packet)) as muxer:
            self._store.writer.save_incident(
                self._incident_id, {"clip": path.name, "clip_started_at": clip_started_at}
            )
            packets = self._iter_clip_packets(sequence_number, first_packet)
            if (
                first_packet.connection.codec == "mjpeg"
            ):  # It is timed by arrival, and never reordered.
                connections = groupby(packets, lambda packet: packet.connection)
                packets = chain.from_iterable(
                    spread_bursts(group, connection.frame_interval)
                    for connection, group in connections
                )
            for packet in packets:
                muxer.write_packet(packet)

    def _iter_clip_packets(
        self, sequence_number: int, previous: EncodedPacket
    ) -> Iterator[EncodedPacket]:
        """Yield packets from `sequence_number` to the clip's end, which `extend_clip` can move."""
        is_decodable = True
        while True:
            is_finished = self._finished.is_set()
            first_number, packets = self._ring_buffer.read_packets(sequence_number)
            is_decodable, sequence_number = (
                is_decodable and first_number == sequence_number,
                first_number,
            )
            selected = list(
                takewhile(lambda packet: packet.monotonic_time <= self._clip_end_time, packets)
            )
            for packet in selected:
                if packet.connection.codec_parameters != previous.connection.codec_parameters:
                    raise VideoError("the camera reconnected with another codec")
                if is_decodable := packet.is_keyframe or (
                    is_decodable and packet.connection is previous.connection
                ):
                    yield (previous := packet)
            sequence_number += len(selected)
            is_input_over = (
                self._stopped.is_set()
                or time.monotonic() > self._clip_end_time + _MAX_PACKET_DELAY_SECONDS
            )
            if is_finished and (is_input_over or len(selected) < len(packets)):
                return
            self._check_free_space()
            time.sleep(0.5)

    def _check_free_space(self) -> None:
        if not self._store.data_directory.has_free_space():
            raise VideoError("the disk is nearly full")


def _covers_time(ring_buffer: PacketRingBuffer, start_time: float) -> bool:
    newest, keyframe = ring_buffer.newest_packet, ring_buffer.find_keyframe_before(start_time)
    is_connected = (
        newest
        and not newest.connection.ended
        and newest.monotonic_time > start_time - _MAX_PACKET_DELAY_SECONDS / 2
    )
    return bool(is_connected and keyframe and keyframe[1].monotonic_time <= start_time)
