"""Scan results as CSV: one row for each incident, and one for each file without incidents."""

import csv
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TextIO

from affray.structures.results import ScanResult
from affray.utils.filesystem import create_file
from affray.utils.formatting import escape_control_characters

COLUMNS = (
    *("path", "status", "error", "duration", "analysed", "file_score", "model", "threshold"),
    *("label", "start", "end", "peak", "score", "x1", "y1", "x2", "y2"),
    *("start_time", "end_time", "peak_time"),
    *("verifier", "verifier_error", "detector_score"),
    *("gaps", "unscored", "assumed_fps", "end_verified"),
)


def write_csv(results: Iterable[ScanResult], path: str | os.PathLike[str]) -> None:
    """Write `results` to the new file `path`, in UTF-8 with the byte-order mark for Excel."""
    with (
        create_file(Path(path)) as temporary_path,
        temporary_path.open("x", encoding="utf-8-sig", newline="") as file,
    ):
        write_rows(results, file)


def write_rows(results: Iterable[ScanResult], file: TextIO) -> None:
    writer = csv.DictWriter(file, COLUMNS)
    writer.writeheader()
    for result in results:
        for row in _build_rows(result):
            writer.writerow({column: escape_csv_cell(value) for column, value in row.items()})


def _build_rows(result: ScanResult) -> Iterator[dict[str, Any]]:
    file_columns = result.to_dict()
    file_columns["file_score"] = file_columns.pop("score")
    del file_columns["rejected"]
    for column in ("gaps", "unscored"):
        file_columns[column] = "; ".join(map("{start} to {end}".format_map, file_columns[column]))
    for incident in file_columns.pop("incidents") or [{}]:
        incident.pop("tracks", None)
        box_columns = dict(zip(("x1", "y1", "x2", "y2"), incident.pop("box", ()), strict=False))
        yield file_columns | incident | box_columns


def escape_csv_cell(value: object, *, multiline: bool = False) -> object:
    """Escape control characters in `value`, and any prefix that a spreadsheet runs as a formula.

    With `multiline`, line feeds are preserved.
    """
    if not isinstance(value, str):
        return value
    text = "\n".join(map(escape_control_characters, value.split("\n") if multiline else [value]))
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
