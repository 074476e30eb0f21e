"""Which of several hosts on one MQTT broker owns the status, state and discovery topics.

Those topics form a namespace. A host publishes a claim on the namespace's `owner` topic, and takes
the namespace unless a running host objects, or the retained owner is another installation. It then
moves to a new namespace. A running owner also objects to a copy of its own data directory.
"""

import logging
import secrets
import time
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from affray.utils.filesystem import write_atomically

log = logging.getLogger(__name__)


def generate_short_id() -> str:
    return secrets.token_hex(6)


def read_namespace(path: Path) -> str:
    """Return the stored namespace. It is empty for the first host on a broker."""
    with suppress(OSError, ValueError):
        return bytes.fromhex(path.read_text()).hex()
    return ""


def create_namespace(path: Path) -> str:
    """Return a new namespace, and store it in `path`."""
    namespace = generate_short_id()
    try:
        write_atomically(path, f"{namespace}\n".encode())
    except OSError as error:
        log.warning("Cannot write %s, so a restart changes the topics: %s", path, error.strerror)
    return namespace


class OwnershipClaim(BaseModel):
    """A message on the `owner` topic."""

    site_id: str
    session: str = Field(default_factory=generate_short_id)
    cameras: list[str] = []
    owned_since: float | None = None
    """A Unix time, or None while the host waits for objections."""

    @classmethod
    def parse_payload(cls, payload: bytes | bytearray) -> "OwnershipClaim | None":
        with suppress(ValidationError):
            return cls.model_validate_json(payload)
        return None

    def take_ownership(self) -> None:
        self.owned_since = self.owned_since or time.time()

    def must_yield_to(self, other: "OwnershipClaim", *, is_retained: bool) -> bool:
        """Return whether `other` takes precedence. A retained claim may be a stopped host's."""
        if not is_retained:
            return other._get_rank() < self._get_rank()
        # Identical camera names identify a host that has lost its data directory.
        is_same_host = other.site_id == self.site_id or other.cameras == self.cameras
        return not is_same_host and self.owned_since is None

    def _get_rank(self) -> tuple[float, str]:
        return self.owned_since or float("inf"), self.session
