"""A deadline for a whole network exchange, whichever library opens the sockets.

The timeouts of requests and smtplib apply to each read, so a peer that sends one byte at a time
never triggers them. Python's `socket.connect` audit event exposes their sockets, and a timer shuts
those down. No thread or connection outlives the attempt.
"""

import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

from affray.service.alerts.senders.base import DeliveryError


class _SocketGroup:
    def __init__(self) -> None:
        self.is_aborted = False
        self._sockets: list[socket.socket] = []
        self._lock = threading.Lock()

    def add_socket(self, connection: socket.socket) -> None:
        with self._lock:
            if self.is_aborted:
                raise TimeoutError("the deadline has passed")
            # A duplicate, because TLS detaches the file descriptor from the original.
            self._sockets.append(
                socket.fromfd(connection.fileno(), connection.family, connection.type)
            )

    def abort_connections(self) -> None:
        with self._lock:
            self.is_aborted = True
            for connection in self._sockets:
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        with self._lock:
            for connection in self._sockets:
                connection.close()


_current_group: ContextVar[_SocketGroup | None] = ContextVar("socket_group", default=None)


def _track_socket(audit_event: str, arguments: tuple[Any, ...]) -> None:
    if audit_event == "socket.connect" and (group := _current_group.get()):
        group.add_socket(arguments[0])


sys.addaudithook(_track_socket)


@contextmanager
def enforce_deadline(timeout: float) -> Iterator[None]:
    """After `timeout` seconds, abort the block's connections and raise `DeliveryError`."""
    group = _SocketGroup()
    timer = threading.Timer(timeout, group.abort_connections)
    timer.daemon = True
    timer.start()
    token = _current_group.set(group)
    try:
        yield
    finally:
        timer.cancel()
        _current_group.reset(token)
        group.close()
        if group.is_aborted:
            raise DeliveryError(f"no complete response in {timeout:g} s") from None
