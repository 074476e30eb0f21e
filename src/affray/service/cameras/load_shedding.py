"""Decoding a ring buffer's packets, and dropping some when the host is overloaded.

A camera that falls behind drops its backlog, backs off, and resumes at a keyframe. Its back-off
doubles while its active periods stay short. Cameras that share an overload therefore alternate,
and one that is too expensive by itself yields to the others, with no coordination between them.
"""

import math
import random
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from affray.inference.concurrency import release_slot
from affray.service.cameras.stats import CameraStats
from affray.utils.backoff import compute_backoff
from affray.video.decoding.reader import Frame
from affray.video.live.packets import EncodedPacket, PacketDecoder, StreamConnection
from affray.video.live.ring_buffer import PacketRingBuffer

_MAX_LAG_SECONDS = 2.0
_MAX_OPTIONAL_WORK_LAG_SECONDS = 0.4
_POLL_INTERVAL_SECONDS = 0.2
"""Decoding a few packets in a row takes less CPU than waking for each."""
_MIN_ACTIVE_SECONDS = 2.8
"""The video that one window needs. Until then, the limit is `_MAX_INITIAL_LAG_SECONDS`."""
_MAX_INITIAL_LAG_SECONDS = 6.0
_STABLE_ACTIVE_SECONDS = 8.0
"""An active period of at least this length shortens the back-off."""
_BACKOFF_RANGE_SECONDS = (1.0, 16.0)
_MAX_KEYFRAME_WAIT_SECONDS = 120.0
"""For this long, a connection without a keyframe counts as idle, and not as unreadable."""
_BURST_TIME_FRACTION = 0.8
"""A burst of packets, such as an HLS segment, may take this fraction of its own duration."""


class LoadSheddingDecoder:
    def __init__(
        self,
        ring_buffer: PacketRingBuffer,
        stats: CameraStats,
        stopped: threading.Event,
        is_alerting: Callable[[], bool] = lambda: False,
    ) -> None:
        """While `is_alerting` returns true, the camera resumes without a back-off."""
        self.arrival_time = 0.0
        """The arrival time of the last decoded packet."""
        self._ring_buffer, self._stats, self._stopped = ring_buffer, stats, stopped
        self._is_alerting = is_alerting
        self._queue: deque[EncodedPacket] = deque()
        self._next_sequence_number = 0
        self._has_overrun = False
        self._polled_at = self._backoff_seconds = self._resume_at = 0.0
        self._deadline = -math.inf
        self._keyframe_wait_seconds = 0.0

    def is_behind(self) -> bool:
        """Whether optional work should be skipped, so that no packet has to be dropped."""
        return time.monotonic() - self._deadline > _MAX_OPTIONAL_WORK_LAG_SECONDS

    @contextmanager
    def pause_deadline(self) -> Iterator[None]:
        """Exclude the time in this context from the lag, so that a verification drops nothing."""
        started_at = time.monotonic()
        try:
            yield
        finally:
            now = time.monotonic()
            self._deadline = max(self._deadline, min(now, self._deadline + now - started_at))

    def iter_connections(self) -> Iterator[StreamConnection]:
        """Yield each connection. Exhaust `decode_frames` on it before advancing this iterator."""
        while not self._stopped.is_set():
            if packet := self._peek_packet():
                yield packet.connection

    def decode_frames(
        self, connection: StreamConnection, on_packet: Callable[[float], None]
    ) -> Iterator[Frame]:
        """Yield the frames of `connection`. `on_packet` also gets the times of dropped packets."""
        decoder = PacketDecoder(connection)
        active_since: float | None = None
        has_shed, previous_time = False, 0.0
        for packet, lag in self._iter_packets(connection):
            on_packet(packet.time)
            if active_since is not None and self._must_shed(packet.time - active_since, lag):
                self._start_backoff(packet.time - active_since)
                active_since, has_shed = None, True
            self._has_overrun = False
            if active_since is None and packet.is_keyframe and self._can_resume(lag):
                active_since = packet.time
                decoder.reset_state()
            if active_since is None:
                self._stats.dropped_packet_count += has_shed or packet.is_keyframe
                if not has_shed and self._keyframe_wait_seconds < _MAX_KEYFRAME_WAIT_SECONDS:
                    self._keyframe_wait_seconds += packet.time - previous_time
                    self._stats.idle_seconds += packet.time - previous_time
                previous_time = packet.time
            else:
                self._keyframe_wait_seconds = 0.0
                self.arrival_time = packet.arrival_time
                yield from decoder.decode_packet(packet)
        connection.release_decoder()

    def _must_shed(self, active_seconds: float, lag: float) -> bool:
        has_window = active_seconds >= _MIN_ACTIVE_SECONDS
        max_lag = _MAX_LAG_SECONDS if has_window else _MAX_INITIAL_LAG_SECONDS
        return self._has_overrun or lag > max_lag

    def _can_resume(self, lag: float) -> bool:
        is_backoff_over = self._is_alerting() or time.monotonic() >= self._resume_at
        return is_backoff_over and lag < _MAX_LAG_SECONDS

    def _start_backoff(self, active_seconds: float) -> None:
        if active_seconds < _STABLE_ACTIVE_SECONDS:
            self._backoff_seconds = compute_backoff(
                *_BACKOFF_RANGE_SECONDS, previous_delay=self._backoff_seconds
            )
        else:
            self._backoff_seconds *= _STABLE_ACTIVE_SECONDS / (2 * active_seconds)
        # Without jitter, cameras that fell behind together would resume together.
        self._resume_at = time.monotonic() + self._backoff_seconds * random.uniform(0.5, 1.5)

    def _iter_packets(self, connection: StreamConnection) -> Iterator[tuple[EncodedPacket, float]]:
        """Yield each packet of `connection`, with its lag in seconds."""
        self._deadline, previous_time = -math.inf, 0.0
        while not self._stopped.is_set():
            has_ended = connection.ended
            packet = self._peek_packet()
            if packet.connection is not connection if packet else has_ended:
                return
            if packet:
                allowed_seconds = _BURST_TIME_FRACTION * (packet.time - previous_time)
                self._deadline = max(packet.arrival_time, self._deadline + allowed_seconds)
                previous_time = packet.time
                yield self._queue.popleft(), time.monotonic() - self._deadline

    def _peek_packet(self) -> EncodedPacket | None:
        if not self._queue:
            with release_slot():
                time.sleep(max(0.0, self._polled_at + _POLL_INTERVAL_SECONDS - time.monotonic()))
            self._polled_at = time.monotonic()
            sequence_number, packets = self._ring_buffer.read_packets(self._next_sequence_number)
            evicted_count = sequence_number - self._next_sequence_number
            self._has_overrun |= evicted_count > 0
            self._stats.dropped_packet_count += evicted_count
            self._next_sequence_number = sequence_number + len(packets)
            self._queue.extend(packets)
        return self._queue[0] if self._queue else None
