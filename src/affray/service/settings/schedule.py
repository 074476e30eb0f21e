"""The hours in which a camera is armed."""

import re
from dataclasses import dataclass
from datetime import datetime
from difflib import get_close_matches
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, Field, PlainValidator, WithJsonSchema

from affray.service.settings.validators import CoerceToList, StrictModel

_DAY_NAMES = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_DAY_MINUTES = 24 * 60
_TIME_PATTERN = r"(\d\d?)(?:[:.]([0-5]\d))? ?(am|pm)?"
_INTERVAL_PATTERN = re.compile(rf"([a-z ,-]*?) ?(?:{_TIME_PATTERN}-{_TIME_PATTERN})?")
_FORMAT_ADVICE = "write hours as 22:00-06:00, Mon-Fri 18:00-07:00, or Sat,Sun"


@dataclass(frozen=True)
class WeeklyInterval:
    days: frozenset[int]
    """The days on which the interval starts. Monday is 0."""
    start_minute: int
    minute_count: int

    def contains_time(self, time: datetime) -> bool:
        minute = time.weekday() * _DAY_MINUTES + time.hour * 60 + time.minute
        starts = (day * _DAY_MINUTES + self.start_minute for day in self.days)
        return any((minute - start) % (7 * _DAY_MINUTES) < self.minute_count for start in starts)


def _parse_interval(text: object) -> WeeklyInterval:
    normalized = re.sub(r" ?(-|\u2013|\u2014|\bto\b) ?", "-", " ".join(str(text).lower().split()))
    match = _INTERVAL_PATTERN.fullmatch(normalized)
    if not isinstance(text, str) or not normalized or not match:
        raise ValueError(_FORMAT_ADVICE)
    days = _parse_days(match[1]) if match[1] else frozenset(range(7))
    if match[2] is None:
        return WeeklyInterval(days, 0, _DAY_MINUTES)
    if bool(match[4]) != bool(match[7]):
        raise ValueError("give am or pm for both times, or for neither")
    start, end = (
        _parse_minute_of_day(*match.group(2, 3, 4)),
        _parse_minute_of_day(*match.group(5, 6, 7)),
    )
    return WeeklyInterval(days, start, (end - start) % _DAY_MINUTES or _DAY_MINUTES)


def _parse_minute_of_day(hour: str, minute: str | None, meridiem: str | None) -> int:
    hours = int(hour) % 12 + 12 * (meridiem == "pm") if meridiem else int(hour)
    minutes = hours * 60 + int(minute or 0)
    if minutes > _DAY_MINUTES or (meridiem and int(hour) > 12):
        raise ValueError(f"there is no such time of day; {_FORMAT_ADVICE}")
    return minutes


def _parse_days(text: str) -> frozenset[int]:
    days: set[int] = set()
    for part in text.replace(",", " ").split():
        first, _, last = part.partition("-")
        start, end = _parse_day(first), _parse_day(last or first)
        days.update((start + step) % 7 for step in range((end - start) % 7 + 1))
    return frozenset(days)


def _parse_day(word: str) -> int:
    for index, name in enumerate(_DAY_NAMES):
        if len(word) >= 2 and name.startswith(word):
            return index
    raise ValueError(f"{word!r} is not a day; {_FORMAT_ADVICE}")


def _resolve_timezone(name: str) -> str:
    zones = {zone.lower(): zone for zone in available_timezones()}
    normalized = name.strip().lower().replace(" ", "_")
    if normalized not in zones:
        cities = [zone for zone in sorted(zones) if zone.endswith(f"/{normalized}")]
        suggestions = cities or get_close_matches(normalized, zones, 1)
        advice = (
            f"did you mean {zones[suggestions[0]]}?"
            if suggestions
            else "give one such as Europe/London"
        )
        raise ValueError(f"there is no such time zone; {advice}")
    return zones[normalized]


class ArmingSchedule(StrictModel):
    timezone: Annotated[str, AfterValidator(_resolve_timezone)]
    """A time zone such as Europe/London. The hours follow its daylight saving time."""
    hours: Annotated[
        tuple[Annotated[WeeklyInterval, PlainValidator(_parse_interval)], ...],
        Field(min_length=1),
        CoerceToList,
        WithJsonSchema({"type": ["string", "array"], "items": {"type": "string"}}),
    ]
    """Intervals such as `Mon-Fri 18:00-07:00`. The days are those on which an interval starts."""

    def is_armed_at(self, time: datetime) -> bool:
        local_time = time.astimezone(ZoneInfo(self.timezone))
        return any(interval.contains_time(local_time) for interval in self.hours)
