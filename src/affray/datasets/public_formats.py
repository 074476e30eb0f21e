"""Parsers for the label files of public data sets. They open no video."""

import json
import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from affray.datasets.clips import parse_label, parse_split, require_label
from affray.datasets.csv_reader import read_lines
from affray.datasets.time_ranges import TimeRange
from affray.errors import DatasetError

_MAX_LINE_LENGTH = 2000
_UCF_LINE_PATTERN = re.compile(r"(.+\.\w+)\s+([A-Za-z_]+)((?:\s+-?\d+){4})")
_XD_LINE_PATTERN = re.compile(r"(.+_label_([A-Z0-9-]+)(?:\.\w+)?)((?:\s+\d+)+)")
_LIST_LINE_PATTERN = re.compile(r"(.+\.[A-Za-z]\w{1,3})\s+(\w+)")
_NAME_LINE_PATTERN = re.compile(r"[^,;\t]+")
_FRAME_LINE_PATTERN = re.compile(r'"?([01])(?:[.,]0+)?(?:[eE]\+?0+)?"?[,;]*')


@dataclass(frozen=True)
class LabelEntry:
    """The labels of one video in a label file."""

    name: str
    """The video's path, file name or stem."""
    is_fight: bool | None
    """None for another class, such as robbery, which is neither fight nor calm."""
    time_ranges: tuple[TimeRange, ...] | None = None
    frame_ranges: tuple[range, ...] | None = None
    """The fights of a long video are in either `time_ranges` or `frame_ranges`."""
    frame_count: int | None = None
    """The number of labelled frames, if the format has one."""
    split: str | None = None

    @property
    def is_timed(self) -> bool:
        """Whether the entry describes a long video, rather than a clip with a single label."""
        return self.frame_ranges is not None or self.time_ranges is not None


def read_label_file(path: Path, text: str) -> list[LabelEntry] | None:
    """Parse the file at `path`. Return None if its content, `text`, is in no known format."""
    first_line = text.lstrip()[:_MAX_LINE_LENGTH].partition("\n")[0].strip()
    if first_line.startswith("{"):
        return _read_activitynet(path) if '"database"' in text else None
    if _FRAME_LINE_PATTERN.fullmatch(first_line) and path.suffix.lower() != ".srt":
        return [_read_frame_labels(path)]
    for pattern, parse_line, format_description in _LINE_FORMATS:
        if pattern.fullmatch(first_line):
            return _parse_lines(path, pattern, parse_line, format_description)
    return None


def read_split_list(path: Path, text: str) -> list[str] | None:
    """Return the video names in a file such as test_videos.csv, which has one on each line."""
    names = [name for line in text.splitlines() if (name := line.strip().strip('"'))]
    return names if get_file_split(path) and all(map(_NAME_LINE_PATTERN.fullmatch, names)) else None


def get_file_split(path: Path) -> str | None:
    """Return the split in the file name of `path`, as in Anomaly_Test.txt."""
    splits = set(map(parse_split, re.split(r"[^a-z]+|list", path.stem.lower()))) - {None}
    return splits.pop() if len(splits) == 1 else None


def _parse_lines(
    path: Path, pattern: re.Pattern[str], parse_line: Callable[..., Any], format_description: str
) -> list[Any]:
    results = []
    for line_number, line in enumerate(map(str.strip, read_lines(path)), start=1):
        if not line:
            continue
        try:
            if not (match := pattern.fullmatch(line[:_MAX_LINE_LENGTH])):
                raise ValueError(
                    f"expected {format_description}, as on the first line; got {line[:80]!r}"
                )
            results.append(parse_line(*match.groups()))
        except ValueError as error:
            raise DatasetError(f"{path}, line {line_number}: {error}.") from error
    return results


def _parse_frame_ranges(text: str) -> tuple[range, ...]:
    bounds = [int(token) for token in text.split()]
    if len(bounds) % 2:
        raise ValueError(f"the start frame {bounds[-1]} has no end frame")
    pairs = [pair for pair in zip(bounds[::2], bounds[1::2], strict=True) if pair != (-1, -1)]
    for start, end in pairs:
        if not 0 <= start < end:
            raise ValueError(f"expected 0 <= start frame < end frame, got {start} and {end}")
    return tuple(range(start, end) for start, end in pairs)


def _parse_ucf_line(name: str, label: str, bounds: str) -> LabelEntry:
    is_fight, frame_ranges = parse_label(label), _parse_frame_ranges(bounds)
    if is_fight is not None and is_fight != bool(frame_ranges):
        raise ValueError(f"the class {label} contradicts the frames {' '.join(bounds.split())}")
    return LabelEntry(name, is_fight, frame_ranges=frame_ranges)


def _parse_xd_line(name: str, class_codes: str, bounds: str) -> LabelEntry:
    # B1 is fighting. With a second class code, it is unknown which of the ranges are fights.
    is_fight = set(class_codes.split("-")) - {"0"} == {"B1"}
    return LabelEntry(name, is_fight or None, frame_ranges=_parse_frame_ranges(bounds))


def _parse_list_line(name: str, label: str) -> LabelEntry:
    return LabelEntry(name, require_label(label, "use 1 for a fight and 0 for calm"))


_LINE_FORMATS = (
    (_XD_LINE_PATTERN, _parse_xd_line, "XD-Violence's NAME START END ..."),
    (_UCF_LINE_PATTERN, _parse_ucf_line, "UCF-Crime's FILE CLASS START END START END"),
    (_LIST_LINE_PATTERN, _parse_list_line, "FILE LABEL"),
)


def _read_frame_labels(path: Path) -> LabelEntry:
    """Read the format of UBI-Fights: a file for each video, with a line for each frame."""
    labels = _parse_lines(path, _FRAME_LINE_PATTERN, int, "a frame's label, 0 or 1")
    fights, start = [], 0
    for label, segment in groupby(labels):
        end = start + sum(1 for _ in segment)
        if label:
            fights.append(range(start, end))
        start = end
    return LabelEntry(path.stem, bool(fights), frame_ranges=tuple(fights), frame_count=len(labels))


def _read_activitynet(path: Path) -> list[LabelEntry]:
    """Read ActivityNet's JSON format, which NTU CCTV-Fights uses."""
    location = "the top level"
    try:
        entries = []
        for name, video in json.loads("".join(read_lines(path)))["database"].items():
            location = f"video {name!r}"
            subset = video.get("subset")
            split = parse_split(subset) if subset else None
            if subset and not split:
                raise ValueError(f"the subset {subset!r} is not training, validation or testing")
            fights = tuple(filter(None, map(_parse_fight_segment, video["annotations"])))
            entries.append(LabelEntry(name, bool(fights), time_ranges=fights, split=split))
    except json.JSONDecodeError as error:
        raise DatasetError(f"{path}, line {error.lineno}: malformed JSON ({error.msg}).") from error
    except ValueError as error:
        raise DatasetError(f"{path}, {location}: {error}.") from error
    except (AttributeError, KeyError, TypeError, OverflowError, RecursionError) as error:
        raise DatasetError(
            f"{path}, {location}: expected ActivityNet's layout, "
            '{"database": {NAME: {"annotations": [{"segment": [START, END], "label": "Fight"}]}}}.'
        ) from error
    return entries


def _parse_fight_segment(annotation: dict[str, Any]) -> TimeRange | None:
    """Return the time range of `annotation`, or None if it is labelled calm."""
    label, segment = annotation["label"], annotation["segment"]
    is_fight = require_label(str(label))
    time_range = TimeRange(*map(float, segment))
    if not (isinstance(segment, list) and 0 <= time_range.start < time_range.end < math.inf):
        raise ValueError(f"expected a segment [start, end] with 0 <= start < end, got {segment}")
    return time_range if is_fight else None
