"""Time ranges of fights in a long video, and the labelled segments derived from them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from affray.errors import VideoError

MARGIN_SECONDS = 2.0
"""The duration on either side of a fight that is labelled neither fight nor calm."""

_MIN_CALM_SECONDS = 2.0
_TIME_PATTERN = re.compile(
    r"(?:(?:(\d+):(?=[0-5]?\d:))?(\d+):(?=[0-5]\d\b))?(\d+(?:[.,]\d+)?)\s*s?"
)


class TimeRange(NamedTuple):
    """`start` and `end` are in seconds from the first frame."""

    start: float
    end: float

    def overlaps_interval(self, start: float, end: float, margin: float = 0.0) -> bool:
        return start < self.end + margin and end > self.start - margin

    def split_evenly(self, target_seconds: float) -> list["TimeRange"]:
        """Return segments of equal duration, each about `target_seconds` long."""
        segment_count = max(1, round((self.end - self.start) / target_seconds))
        step = (self.end - self.start) / segment_count
        return [
            TimeRange(self.start + index * step, self.start + (index + 1) * step)
            for index in range(segment_count)
        ]


def parse_time(text: str) -> float:
    """Convert seconds, m:ss or h:mm:ss, with a decimal point or comma, to seconds."""
    if not (match := _TIME_PATTERN.fullmatch(text.lower())):
        raise ValueError(f"the time {text!r} is invalid; use seconds, m:ss or h:mm:ss")
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", text):
        raise ValueError(
            f"the comma in {text} may separate thousands or decimals; use a point or remove it"
        )
    hours, minutes, seconds = (float(field.replace(",", ".")) for field in match.groups("0"))
    return 3600 * hours + 60 * minutes + seconds


def merge_ranges(ranges: Iterable[TimeRange]) -> tuple[TimeRange, ...]:
    """Return `ranges` sorted, with overlapping ranges merged."""
    merged: list[TimeRange] = []
    for current in sorted(ranges):
        if merged and current.start < merged[-1].end:
            merged[-1] = TimeRange(merged[-1].start, max(merged[-1].end, current.end))
        else:
            merged.append(current)
    return tuple(merged)


def list_labelled_segments(
    fights: Sequence[TimeRange], duration: float
) -> Iterator[tuple[TimeRange, bool]]:
    """Yield `(segment, is_fight)` for `fights` and the calm segments between them, in order."""
    calm_start = 0.0
    for fight in fights:
        if fight.start >= duration:
            raise VideoError(
                f"its fight at {fight.start:g} s starts after its end at {duration:.1f} s; "
                "specify times from the first frame, as seconds, m:ss or h:mm:ss"
            )
        if fight.start - MARGIN_SECONDS - calm_start >= _MIN_CALM_SECONDS:
            yield TimeRange(calm_start, fight.start - MARGIN_SECONDS), False
        yield TimeRange(fight.start, min(fight.end, duration)), True
        calm_start = fight.end + MARGIN_SECONDS
    if duration - calm_start >= _MIN_CALM_SECONDS or not fights:
        yield TimeRange(calm_start, duration), False
