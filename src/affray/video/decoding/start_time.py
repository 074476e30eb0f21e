"""Parsing `--start-time` to the wall-clock time of each recording's first frame."""

import logging
import os
import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import filterfalse
from pathlib import Path

from affray.errors import AffrayError, VideoError

log = logging.getLogger(__name__)

_YEARS = range(1970, 2100)
_FIELD_WIDTHS = {"Y": 4, "j": 3, **dict.fromkeys("ymdHIMS", 2)}
_FIELD_REGEXES = {
    "f": r"\d{1,6}",
    "z": r"Z|[+-]\d\d:?\d\d",
    "p": "[AP]M",
    **dict.fromkeys("ab", "[A-Z]{3}"),
    **dict.fromkeys("ABZ", "[A-Z]+"),
}


def get_start_times(text: str, files: Sequence[str]) -> dict[str, datetime]:
    """Return the start time of each of `files`, from `text`.

    `text` is an ISO 8601 time for one file, or a strptime pattern for the paths. A file that the
    pattern does not match is omitted, with a warning.
    """
    if "%" not in text:
        videos = files if len(files) == 1 else list(filterfalse(_is_non_video, files))
        return dict.fromkeys(videos, _parse_iso_time(text, len(videos)))
    pattern = _PathPattern(text)
    times = {file: time for file in files if (time := pattern.find_start_time(file))}
    if files and not times:
        raise AffrayError(f"The start time pattern {text!r} matches no path, such as {files[0]}.")
    for file in files:
        if file not in times:
            log.warning("%s has no start time: its path does not match the pattern %r", file, text)
    return times


def _is_non_video(file: str) -> bool:
    """Return whether `file` exists but is not a video, such as a recorder's index file."""
    from affray.video.decoding.container import open_video  # The command line imports PyAV lazily.

    try:
        with open_video(Path(file)):
            return False
    except VideoError:
        return os.path.lexists(file)


def _parse_iso_time(text: str, file_count: int) -> datetime:
    if file_count > 1:
        raise AffrayError(
            f"One start time cannot apply to {file_count} files. Scan them one at a time, "
            "or give the pattern of their names, such as --start-time 'lobby_%Y%m%d_%H%M%S'."
        )
    try:
        time = datetime.fromisoformat(text.strip())
    except ValueError as error:
        raise AffrayError(
            f"Cannot read the start time {text!r}. Write it as '2026-03-14 21:30:00', "
            "optionally with a UTC offset such as +01:00."
        ) from error
    if time.year not in _YEARS:
        raise AffrayError(f"The year of start time {text!r} is not {_YEARS[0]} to {_YEARS[-1]}.")
    return time


class _PathPattern:
    """A strptime pattern that may match anywhere in a name, and may repeat its fields."""

    def __init__(self, text: str) -> None:
        self._tokens: list[str] = re.findall("%.?|.", text, re.DOTALL)
        self._depth = text.count("/") + 1
        fields = [token for token in self._tokens if _is_field(token)]
        supported_codes = _FIELD_WIDTHS | _FIELD_REGEXES
        if unknown := [field for field in fields if field[1:] not in supported_codes]:
            raise AffrayError(f"The start time pattern {text!r} cannot use {unknown[0]!r}.")
        codes = {field[1] for field in fields}
        if not (codes & set("Yy") and ("j" in codes or ("d" in codes and codes & set("mbB")))):
            raise AffrayError(
                f"The start time pattern {text!r} needs a complete date, such as %Y%m%d."
            )
        self._fields = list(dict.fromkeys(fields))
        first, last = self._tokens.index(self._fields[0]), self._tokens.index(self._fields[-1])
        self._time_tokens = self._tokens[first : last + 1]

    def find_start_time(self, file: str) -> datetime | None:
        """Return the earliest time near the match, since `file` may contain a start and an end."""
        name = "/".join(Path(file).absolute().parts[-self._depth :])
        matched = min(self._find_times(self._tokens, name), default=None)
        if matched is None:
            return None
        times = self._find_times(self._time_tokens, name)
        return min([matched, *(time for time in times if matched - time <= timedelta(days=1))])

    def _find_times(self, tokens: Sequence[str], name: str) -> list[datetime]:
        """Return the matches at digit boundaries on both sides, or failing that on one side."""
        regex = _build_regex(tokens)
        start = end = r"(?!(?<=\d)\d)"
        return list(self._parse_matches(start + regex + end, name)) or [
            *self._parse_matches(start + regex, name),
            *self._parse_matches(regex + end, name),
        ]

    def _parse_matches(self, regex: str, name: str) -> Iterator[datetime]:
        for match in re.finditer(f"(?={regex})", name, re.IGNORECASE):
            try:
                time = datetime.strptime(" ".join(match.groups()), " ".join(self._fields))
            except ValueError:
                continue
            if time.year in _YEARS:
                yield time


def _is_field(token: str) -> bool:
    return token.startswith("%") and token != "%%"


def _build_regex(tokens: Sequence[str]) -> str:
    """Return a regex that captures the first occurrence of each field. `*` matches any text."""
    parts = []
    for index, token in enumerate(tokens):
        if not _is_field(token):
            parts.append("[^/]*?" if token == "*" else re.escape(token[0]))
            continue
        if width := _FIELD_WIDTHS.get(token[1]):
            is_delimited = sum(map(_is_field, tokens[max(0, index - 1) : index + 2])) == 1
            regex = rf"\d{{{1 if is_delimited and token[1] in 'mdHI' else width},{width}}}"
        else:
            regex = _FIELD_REGEXES[token[1]]
        parts.append(f"(?:{regex})" if token in tokens[:index] else f"({regex})")
    return "".join(parts)
