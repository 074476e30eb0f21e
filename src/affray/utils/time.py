"""Wall-clock time and identifiers."""

import time
import uuid
from datetime import UTC, datetime, timedelta


def get_utc_now() -> datetime:
    return datetime.now(UTC)


def monotonic_to_datetime(monotonic_time: float) -> datetime:
    """Return the UTC time of `monotonic_time`, which is a value of `time.monotonic`."""
    return get_utc_now() + timedelta(seconds=monotonic_time - time.monotonic())


def format_timestamp(value: datetime) -> str:
    """Return `value` in ISO 8601, in UTC with milliseconds."""
    return value.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def generate_id() -> str:
    return uuid.uuid4().hex
