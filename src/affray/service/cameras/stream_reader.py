"""Keeping one stream connected, and copying its packets into a ring buffer."""

import logging
import threading
import time
from collections.abc import Generator

from pydantic import SecretStr

from affray.errors import CameraAuthError, VideoError
from affray.service.settings.camera import CameraSettings
from affray.service.settings.validators import redact_url
from affray.utils.backoff import compute_backoff
from affray.video.live.connection import ForbiddenError, is_url, is_webcam
from affray.video.live.packets import EncodedPacket
from affray.video.live.ring_buffer import PacketRingBuffer
from affray.video.live.stream import read_packets

log = logging.getLogger(__name__)

BUFFER_SECONDS = 60.0
"""Long enough for a user to report a missed fight, which is more than any pre-roll needs."""

_RETRY_DELAY_SECONDS = (0.5, 5.0)
"""The minimum and maximum delay between connection attempts."""
_AUTH_RETRY_DELAY_SECONDS = (60.0, 900.0)
"""Cameras lock an account after a few wrong passwords."""
_FORBIDDEN_RETRY_DELAY_SECONDS = (5.0, 60.0)
"""For status 403 after a successful login, which is a temporary limit and no wrong password."""
_MIN_STABLE_SECONDS = 10.0
"""A connection that lasts this long resets the back-off."""
_TIMEOUT_FRACTION = 0.75
"""Of `offline_after`, so that a silent connection is reopened before the camera is offline."""


def open_packet_stream(
    camera: CameraSettings, url: SecretStr, stopped: threading.Event
) -> Generator[EncodedPacket, None, None]:
    """Return the packets of one connection to `url`, which is one of `camera`'s URLs."""
    return read_packets(
        camera.add_credentials(url).get_secret_value(),
        stopped,
        verify_tls=camera.verify_tls,
        hardware=camera.decoder,
        timeout=_TIMEOUT_FRACTION * camera.offline_after,
    )


class StreamReader:
    """Reads on a thread of its own, so the socket is drained however late the analysis is."""

    def __init__(
        self, log_name: str, url: SecretStr, settings: CameraSettings, stopped: threading.Event
    ) -> None:
        self.ring_buffer = PacketRingBuffer(BUFFER_SECONDS)
        self.last_packet_time: float | None = None
        """By `time.monotonic`."""
        self.last_error: str | None = None
        self.auth_failed = False
        self.packet_count = self.reconnect_count = 0
        self._retry_delay_range, self._started_at = _RETRY_DELAY_SECONDS, time.monotonic()
        self._log_name, self._url, self._settings, self._stopped = log_name, url, settings, stopped
        self.thread = threading.Thread(target=self._read_stream, name="stream-reader", daemon=True)

    def get_outage(self) -> str | None:
        """Return the cause if the login was rejected, or no packet came for `offline_after`."""
        idle_since = self._started_at if self.last_packet_time is None else self.last_packet_time
        if self.auth_failed or time.monotonic() - idle_since > self._settings.offline_after:
            return self.last_error or "it sends no packets"
        return None

    def _read_stream(self) -> None:
        address = self._url.get_secret_value()
        is_file = not (is_url(address) or is_webcam(address))
        delay = 0.0
        while not self._stopped.is_set():
            connected_at, initial_packet_count = time.monotonic(), self.packet_count
            error = self._read_connection()
            if self._stopped.is_set():
                return
            has_packets = self.packet_count > initial_packet_count
            if is_file and not error and has_packets:
                if self._settings.loop:
                    continue
                self._record_error("the file has ended")
                return
            self._record_error(error or "the stream ended")
            if has_packets and time.monotonic() - connected_at > _MIN_STABLE_SECONDS:
                delay = 0.0
            delay = compute_backoff(*self._retry_delay_range, previous_delay=delay)
            self._stopped.wait(delay)
            self.reconnect_count += 1

    def _read_connection(self) -> str | None:
        """Read until the connection ends. Return the message of its error, if it has one."""
        self._retry_delay_range = _RETRY_DELAY_SECONDS
        try:
            for packet in open_packet_stream(self._settings, self._url, self._stopped):
                if self.last_error or self.last_packet_time is None:
                    width, height = packet.connection.size
                    size = f"at {width}x{height}" if width else "before its first keyframe"
                    log.info("%s: %s %s", self._log_name, packet.connection.codec, size)
                    self.last_error, self.auth_failed = None, False
                self.ring_buffer.add_packet(packet)
                self.last_packet_time = packet.arrival_time
                self.packet_count += 1
        except VideoError as error:
            is_temporary = isinstance(error, ForbiddenError) and self.packet_count > 0
            self.auth_failed = isinstance(error, CameraAuthError) and not is_temporary
            if isinstance(error, CameraAuthError):
                self._retry_delay_range = (
                    _FORBIDDEN_RETRY_DELAY_SECONDS if is_temporary else _AUTH_RETRY_DELAY_SECONDS
                )
            return str(error)
        except Exception as error:  # Its message may contain the URL, and so the password.
            return f"reading it raised {type(error).__name__}"
        return None

    def _record_error(self, message: str) -> None:
        if message != self.last_error:
            log.warning("%s (%s): %s", self._log_name, redact_url(self._url), message)
        self.last_error = message
