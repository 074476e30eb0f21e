"""A buffer of a stream's most recent packets, with one writer and independent readers."""

import threading
from collections import deque
from itertools import islice

from affray.video.live.packets import EncodedPacket

DEFAULT_MAX_BYTES = 64 * 2**20


class PacketRingBuffer:
    """Holds complete GOPs that cover the last `seconds`, up to `max_bytes`.

    Packets are indexed from 0 over the buffer's lifetime, so a reader can detect evictions.
    """

    def __init__(self, seconds: float, max_bytes: int = DEFAULT_MAX_BYTES) -> None:
        self._seconds, self._max_bytes = seconds, max_bytes
        self._packets: deque[EncodedPacket] = deque()
        self._keyframes: deque[tuple[int, EncodedPacket]] = deque()
        self._first_index = self._byte_count = 0
        self._lock = threading.Lock()

    @property
    def newest_packet(self) -> EncodedPacket | None:
        with self._lock:
            return self._packets[-1] if self._packets else None

    def add_packet(self, packet: EncodedPacket) -> None:
        with self._lock:
            if packet.is_keyframe:
                self._keyframes.append((self._first_index + len(self._packets), packet))
            self._packets.append(packet)
            self._byte_count += len(packet.data)
            while len(self._keyframes) > 1 and (
                self._byte_count > self._max_bytes
                or self._keyframes[1][1].monotonic_time <= packet.monotonic_time - self._seconds
            ):
                self._evict_before(self._keyframes[1][0])
            # A single GOP exceeds `max_bytes`. Analysis still needs its newest packets.
            while self._byte_count > self._max_bytes:
                self._evict_before(self._first_index + 1)

    def read_packets(self, start_index: int) -> tuple[int, list[EncodedPacket]]:
        """Return the first buffered index from `start_index` on, and the packets from there."""
        with self._lock:
            start_index = max(start_index, self._first_index)
            packet_count = self._first_index + len(self._packets) - start_index
            return start_index, list(islice(reversed(self._packets), packet_count))[::-1]

    def find_keyframe_before(self, monotonic_time: float) -> tuple[int, EncodedPacket] | None:
        """Return the last keyframe up to `monotonic_time`, or else the first one, with its index.

        Only keyframes that can be muxed with the newest packets are considered.
        """
        with self._lock:
            keyframes = [
                entry for entry in self._keyframes if self._can_start_clip(entry[1], monotonic_time)
            ]
        earlier = [entry for entry in keyframes if entry[1].monotonic_time <= monotonic_time]
        return earlier[-1] if earlier else next(iter(keyframes), None)

    def _can_start_clip(self, keyframe: EncodedPacket, monotonic_time: float) -> bool:
        """An earlier connection's `keyframe` is not pre-roll if it precedes `monotonic_time`."""
        connection = self._packets[-1].connection
        return keyframe.connection is connection or (
            keyframe.connection.codec_parameters == connection.codec_parameters
            and keyframe.monotonic_time >= monotonic_time
        )

    def _evict_before(self, index: int) -> None:
        while self._first_index < index:
            self._byte_count -= len(self._packets.popleft().data)
            self._first_index += 1
        while self._keyframes and self._keyframes[0][0] < index:
            self._keyframes.popleft()
