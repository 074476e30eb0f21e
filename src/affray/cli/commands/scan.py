"""`affray scan`."""

import json
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

import affray
from affray.cli import options
from affray.cli.console import configure_stdout, print_message, show_progress_bar
from affray.errors import AffrayError
from affray.utils.filesystem import check_output_directory, require_new_file
from affray.utils.formatting import describe_stages, format_count, format_duration
from affray.video.decoding.discovery import find_videos
from affray.video.decoding.start_time import get_start_times

if TYPE_CHECKING:
    from affray import Scanner, ScanResult


def scan(
    paths: Annotated[
        list[str], Argument(metavar="PATH", help="The video files, or directories to search.")
    ],
    as_json: Annotated[
        bool, Option("--json", help="Print one line of JSON for each file.")
    ] = False,
    rejected: Annotated[
        bool, Option("--rejected", help="Also list the candidates that the verifier rejected.")
    ] = False,
    csv: Annotated[
        str | None,
        Option(
            metavar="FILE", help="Write the results to this new CSV file. Give - to print them."
        ),
    ] = None,
    report: options.Report = None,
    annotate: Annotated[
        str | None,
        Option(
            metavar="DIR", help="Write each video, with bounding boxes, into this new directory."
        ),
    ] = None,
    start_time: Annotated[
        str | None,
        Option(
            metavar="TIME",
            help="Add the date and time of each incident. Give the time of the first frame, such "
            "as '2026-03-14 21:30:00', or the format of that time in the file paths, such as "
            "'%Y%m%d_%H%M%S'.",
        ),
    ] = None,
    fps: Annotated[
        float | None,
        Option(
            metavar="RATE",
            help="Set the frame rate of raw streams, such as .h264 files. Other files ignore it.",
        ),
    ] = None,
    model: options.Model = "default",
    verifier: options.Verifier = "auto",
    threshold: options.Threshold = None,
    device: options.Device = "cpu",
    backend: options.Backend = None,
    decoder: options.Decoder = None,
    scheduler: Annotated[
        str | None,
        Option(
            metavar="ADDRESS",
            help="Scan on the Dask cluster at this address. Its workers must see the same paths.",
        ),
    ] = None,
    resume: Annotated[
        str | None,
        Option(
            metavar="DIR",
            help="Save results in this directory, and skip the files that have a saved result.",
        ),
    ] = None,
) -> None:
    """Find fights in video files and directories.

    The exit code is 1 if a file could not be read completely.

    Examples:
      affray scan lobby.mp4
      affray scan recordings/ --report report --csv incidents.csv
      affray scan recordings/ --start-time '%Y%m%d_%H%M%S' --resume progress
    """
    command_start = time.monotonic()
    discovered = find_videos(paths)
    for path, reason in discovered.skipped.items():
        print_message(f"Skipped {path} ({reason})")
    if not discovered.files:
        raise AffrayError(f"Found no video in {', '.join(paths)}.")
    if as_json and csv == "-":
        raise AffrayError("--json and --csv - both print their results. Give --csv a file name.")
    csv_path = None if csv == "-" else csv
    _check_output_paths(csv_path, report, annotate)
    start_times = {} if start_time is None else get_start_times(start_time, discovered.files)

    scanner = affray.Scanner(
        model,
        threshold=threshold,
        device=device,
        backend=backend,
        decoder=decoder,
        scheduler=scheduler,
        verifier=verifier,
        fps=fps,
    )
    results_by_path = {}
    for result in _scan_with_progress(scanner, discovered.files, resume):
        results_by_path[result.path] = result = replace(
            result, started=start_times.get(result.path)
        )
        if as_json:
            print(json.dumps(result.to_dict()), flush=True)
    results = [results_by_path[path] for path in discovered.files]

    with ExitStack() as stack:
        # The CSV file is written even if another output fails or is interrupted.
        if csv_path is not None:
            stack.callback(_write_csv_file, results, csv_path)
        _print_results(results, as_json=as_json, as_csv=csv == "-", include_rejected=rejected)
        print_message(_format_summary(results, time.monotonic() - command_start))
        # An output directory must still be empty, so a CSV file inside one is written last.
        if not (_is_inside(csv_path, report) or _is_inside(csv_path, annotate)):
            stack.close()
        if report is not None:
            print_message("Writing the report")
            report_path = affray.write_report(results, report, skipped=discovered.skipped)
            print_message(f"Wrote {report_path}")
        if annotate is not None:
            print_message("Writing the annotated videos")
            video_count = len(affray.annotate(results, annotate))
            print_message(f"Wrote {format_count(video_count, 'video')} in {annotate}")
    is_complete = all(result.status == "ok" for result in results)
    if report is not None or annotate is not None:
        from affray.reporting.sources import is_unchanged

        is_complete &= all(map(is_unchanged, results))
    raise Exit(not is_complete)


def _check_output_paths(
    csv_path: str | None, report_directory: str | None, annotation_directory: str | None
) -> None:
    if csv_path is not None:
        require_new_file(Path(csv_path))
    if _is_inside(report_directory, annotation_directory):
        raise AffrayError(
            f"--annotate needs an empty directory. Put --report outside {annotation_directory}."
        )
    for directory in (report_directory, annotation_directory):
        if directory is not None:
            check_output_directory(Path(directory))


def _is_inside(path: str | None, directory: str | None) -> bool:
    return bool(
        path and directory and Path(path).resolve().is_relative_to(Path(directory).resolve())
    )


def _write_csv_file(results: Sequence["ScanResult"], path: str) -> None:
    affray.write_csv(results, path)
    print_message(f"Wrote {path}")


def _print_results(
    results: Sequence["ScanResult"], *, as_json: bool, as_csv: bool, include_rejected: bool
) -> None:
    if as_csv:
        from affray.reporting.csv_writer import write_rows

        configure_stdout(encoding="utf-8", newline="")
        write_rows(results, sys.stdout)
    elif not as_json:
        from affray.cli.tables import show_scan

        show_scan(results, include_rejected=include_rejected)


def _scan_with_progress(
    scanner: "Scanner", files: Sequence[str], resume_directory: str | None
) -> Iterator["ScanResult"]:
    file_sizes = {path: _get_file_size(path) for path in files}
    positions = dict.fromkeys(files, 0)
    completed_bytes, total_bytes = 0, sum(file_sizes.values())
    lock = threading.Lock()
    with show_progress_bar(f"Scanning {format_count(len(files), 'file')}") as update_progress:

        def record_position(path: str, position: int) -> None:
            nonlocal completed_bytes
            with lock:
                completed_bytes += position - positions[path]
                positions[path] = position
                update_progress(completed_bytes, total_bytes)

        results = scanner.scan_files(files, resume=resume_directory, on_progress=record_position)
        with closing(results):
            for result in results:
                record_position(result.path, file_sizes[result.path])
                yield result


def _get_file_size(path: str) -> int:
    try:
        return Path(path).stat().st_size
    except OSError:  # The file's scan result reports the error.
        return 0


def _format_summary(results: Sequence["ScanResult"], elapsed_seconds: float) -> str:
    incident_count = sum(len(result.incidents or []) for result in results)
    analysed_seconds = sum(result.analysed for result in results)
    incomplete_count = sum(result.status != "ok" for result in results)
    rejected_count = sum(len(result.rejected) for result in results)
    failure_count = sum(bool(result.verifier_error) for result in results)
    verifier = next((result.verifier for result in results if result.verifier), None)
    sentences = [
        f"{format_count(incident_count, 'incident')} in {format_count(len(results), 'file')}.",
        f"Analysed {format_duration(analysed_seconds)} of video in {elapsed_seconds:.1f} s, with "
        f"{describe_stages(results[0].model, verifier)} at threshold {results[0].threshold:g}.",
    ]
    if rejected_count:
        sentences.append(f"The verifier rejected {format_count(rejected_count, 'candidate')}.")
    if failure_count:
        sentences.append(
            f"The verifier failed in {format_count(failure_count, 'file')}, where the detector "
            "decided alone. Run `affray download` to check its encoder."
        )
    if incomplete_count:
        sentences.append(f"{format_count(incomplete_count, 'file')} could not be read completely.")
    return " ".join(sentences)
