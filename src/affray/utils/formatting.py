"""Formatting names, counts and times for display."""

import re
from datetime import datetime

# Control characters, line separators, and bidirectional overrides.
_NON_PRINTABLE_PATTERN = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def escape_control_characters(text: str) -> str:
    """Return `text` with backslash escapes for control characters and for non-UTF-8 bytes."""
    text = text.encode("utf-8", "surrogateescape").decode("utf-8", "backslashreplace")
    return _NON_PRINTABLE_PATTERN.sub(
        lambda match: match[0].encode("unicode_escape").decode(), text
    )


def format_duration(seconds: float) -> str:
    """Return `seconds` in the form 0:12.4, or 1:02:03.4."""
    minutes, tenths = divmod(round(seconds * 10), 600)
    hours, minutes = divmod(minutes, 60)
    seconds_text = f"{tenths / 10:04.1f}"
    return f"{hours}:{minutes:02}:{seconds_text}" if hours else f"{minutes}:{seconds_text}"


def format_clock_time(time: datetime | None) -> str:
    return time.isoformat(" ", "seconds") if time else ""


def format_count(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def describe_stages(model: str, verifier: str | None) -> str:
    return f"{model} and {verifier or 'no verifier'}"
