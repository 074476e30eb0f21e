"""A CSV reader that accepts spreadsheet exports, and the table of labelled clips."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from unicodedata import normalize

from affray.datasets.clips import LabelledClip, parse_split, require_label
from affray.datasets.time_ranges import TimeRange, merge_ranges, parse_time
from affray.errors import DatasetError

MAX_LABEL_FILE_BYTES = 50_000_000
_MAX_HEADER_LINE_NUMBER = 20
_COLUMN_BY_ALIAS = {
    "path": "path", "file": "path", "filename": "path", "video": "path", "clip": "path",
    "label": "label", "class": "label", "group": "group", "split": "split",
    "start": "start", "end": "end",
}  # fmt: skip
_TIME_COLUMN_PATTERN = re.compile(r"^(start|end)[ _-]?(time)?[ _-]?\(?(s|secs?|seconds)?\)?$")
_UNSUPPORTED_TIME_COLUMN_PATTERN = re.compile(r"(start|end)(?![a-z])")
"""Matches `start_frame`, for example. Ignoring it would label a whole long video as a fight."""

Row = dict[str, str]
HeaderParser = Callable[[Sequence[str]], list[str] | None]
"""Maps cells to column names, with "" for an ignored column, or to None if they are no header."""


def read_clip_table(path: Path) -> list[LabelledClip]:
    """Read the CSV at `path`. Video paths in it are relative to its directory."""
    clips: dict[Path, LabelledClip] = {}
    fights_by_path: dict[Path, list[TimeRange]] = defaultdict(list)
    with open_rows(path, _parse_clip_header, "path,label,group or path,start,end") as rows:
        for row in rows:
            clip = _parse_clip_row(path.parent, row)
            if "start" in row:
                clip = _apply_time_columns(clip, row, fights_by_path[clip.path])
            if clips.setdefault(clip.path, clip) != clip:
                raise ValueError(f"{clip.path} is listed above with another label, group or split")
    return [
        replace(clip, fight=True, fights=merge_ranges(fights))
        if (fights := fights_by_path[clip.path])
        else clip
        for clip in clips.values()
    ]


@contextmanager
def open_rows(
    path: Path, parse_header: HeaderParser, example_header: str
) -> Iterator[Iterator[Row]]:
    """Yield the data rows. A ValueError in the block becomes a DatasetError with the line."""
    lines = read_lines(path)
    header_line_number, delimiter, columns = _find_header(path, lines, parse_header, example_header)
    reader = csv.reader(
        lines[header_line_number:], delimiter=delimiter, skipinitialspace=True, strict=True
    )

    def iter_rows() -> Iterator[Row]:
        group_spellings: dict[str, str] = {}
        for raw_cells in reader:
            cells = [cell.strip() for cell in raw_cells]
            if not any(cells):
                continue
            if any(cells[len(columns) :]):
                raise ValueError(
                    f"more cells than the header; quote any cell that contains {delimiter!r}"
                )
            row = dict(zip_longest(columns, cells[: len(columns)], fillvalue=""))
            group = row.get("group", "")
            # "Lobby" and "lobby" are one camera, and must not be assigned to different folds.
            row["group"] = group_spellings.setdefault(normalize("NFKC", group).casefold(), group)
            yield row

    try:
        yield iter_rows()
    except (ValueError, csv.Error) as error:
        line_number = header_line_number + reader.line_num
        raise DatasetError(f"{path}, line {line_number}: {error}.") from error


def parse_path_cell(base_directory: Path, row: Row, column: str = "path") -> Path:
    if not row[column]:
        raise ValueError(f"the {column} is empty")
    return base_directory / row[column].replace("\\", "/")


def parse_split_cell(row: Row) -> str:
    split = parse_split(row.get("split") or "train")
    if split is None:
        raise ValueError(f"the split {row['split']!r} is not known; use train, val or test")
    return split


def read_lines(path: Path) -> list[str]:
    try:
        if path.stat().st_size > MAX_LABEL_FILE_BYTES:
            raise DatasetError(
                f"{path} exceeds the limit of {MAX_LABEL_FILE_BYTES // 10**6} MB for a label file."
            )
        return io.StringIO(path.read_text("utf-8-sig")).readlines()
    except OSError as error:
        raise DatasetError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise DatasetError(f"{path} is not UTF-8 text. Save it as 'CSV UTF-8'.") from error


def _find_header(
    path: Path, lines: list[str], parse_header: HeaderParser, example_header: str
) -> tuple[int, str, list[str]]:
    """Return the header's line number, delimiter and column names. Title lines may precede it."""
    for line_number, line in enumerate(lines[:_MAX_HEADER_LINE_NUMBER], start=1):
        location = f"{path}, line {line_number}"
        for delimiter in ",;\t|":
            cells = [cell.strip().strip('"').strip().lower() for cell in line.split(delimiter)]
            try:
                columns = parse_header(cells)
            except ValueError as error:
                raise DatasetError(f"{location}: {error}.") from error
            if columns:
                names = [column for column in columns if column]
                if len(set(names)) < len(names):
                    duplicate = max(names, key=names.count)
                    raise DatasetError(f"{location}: two columns specify the {duplicate}.")
                return line_number, delimiter, columns
    raise DatasetError(f"{path} has no header. Its first line should be {example_header}.")


def _parse_clip_header(cells: Sequence[str]) -> list[str] | None:
    columns = [_COLUMN_BY_ALIAS.get(_TIME_COLUMN_PATTERN.sub(r"\1", cell), "") for cell in cells]
    time_columns = {"start", "end"}.intersection(columns)
    if "path" not in columns or not ("label" in columns or time_columns):
        return None
    if len(time_columns) == 1:
        raise ValueError("times require both start and end columns")
    unsupported = [cell for cell in cells if _UNSUPPORTED_TIME_COLUMN_PATTERN.match(cell)]
    if unsupported and not time_columns:
        raise ValueError(
            f"the column {unsupported[0]!r} is not known. "
            "Put times in columns named start and end, or rename it"
        )
    return columns


def _parse_clip_row(base_directory: Path, row: Row) -> LabelledClip:
    path = parse_path_cell(base_directory, row)
    default_label = "fight" if row.get("start") or row.get("end") else "calm"
    is_fight = require_label(row.get("label", default_label))
    return LabelledClip(path, is_fight, row["group"] or None, parse_split_cell(row))


def _apply_time_columns(clip: LabelledClip, row: Row, fights: list[TimeRange]) -> LabelledClip:
    """Append the fight in `row` to `fights`, and return `clip` as a long video.

    A fight row without times labels the whole file, so its `clip` is returned unchanged.
    """
    if row["start"] or row["end"]:
        time_range = TimeRange(parse_time(row["start"]), parse_time(row["end"]))
        if time_range.end <= time_range.start:
            raise ValueError(f"the end {row['end']} is not after the start {row['start']}")
        if clip.fight:
            fights.append(time_range)
    elif clip.fight:
        return clip
    return replace(clip, fight=False, fights=())
