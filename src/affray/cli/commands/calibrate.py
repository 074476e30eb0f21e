"""`affray calibrate`."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

import affray
from affray.cli import options
from affray.cli.console import print_message
from affray.errors import AffrayError

if TYPE_CHECKING:
    from affray import Calibration

_MIN_USEFUL_RECALL = 0.5


def calibrate(
    paths: Annotated[
        list[str],
        Argument(
            metavar="PATH",
            help="The data directory of `affray watch`, or one directory for each camera, of "
            "recordings that contain no fight.",
        ),
    ],
    alarms_per_day: Annotated[
        float | None,
        Option(
            metavar="N",
            help="Allow each camera this many false alarms a day. Required, except with --clear.",
        ),
    ] = None,
    data_path: Annotated[
        str | None,
        Option(
            "--data-dir",
            metavar="DIR",
            help="When calibrating from recordings, store the thresholds in this data directory.",
        ),
    ] = None,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Print the thresholds without storing them.")
    ] = False,
    unreviewed_as_false: Annotated[
        bool,
        Option("--unreviewed-as-false", help="Count every unreviewed incident as a false alarm."),
    ] = False,
    clear: Annotated[
        bool, Option("--clear", help="Remove the calibrated thresholds from the data directory.")
    ] = False,
    as_json: Annotated[
        bool, Option("--json", help="Print one line of JSON for each camera.")
    ] = False,
    model: options.Model = "default",
    verifier: options.Verifier = "auto",
) -> None:
    """Reduce false alarms by setting each camera's threshold.

    The thresholds are computed from normal footage. The exit code is 1 if a camera's threshold
    could not be set.

    Examples:
      affray calibrate affray-data --alarms-per-day 2
      affray calibrate footage/lobby footage/yard --alarms-per-day 2
      affray calibrate affray-data --clear
    """
    if clear:
        if alarms_per_day is not None or dry_run or len(paths) > 1:
            raise AffrayError(
                "--clear takes one data directory, and neither --alarms-per-day nor --dry-run."
            )
        _clear_thresholds(Path(paths[0]))
        return
    if alarms_per_day is None:
        raise AffrayError(
            "--alarms-per-day is missing. Give the number of false alarms a day that each camera "
            "may raise, such as --alarms-per-day 2."
        )
    results = affray.calibrate(
        paths,
        alarms_per_day,
        model=model,
        verifier=verifier,
        data_dir=data_path,
        store=not dry_run,
        unreviewed_as_false=unreviewed_as_false,
    )
    if as_json:
        print(*(json.dumps(asdict(result)) for result in results), sep="\n")
    else:
        from affray.cli.tables import show_calibrations

        show_calibrations(results)
    _print_next_steps(results)
    raise Exit(any(result.threshold is None for result in results))


def _clear_thresholds(data_path: Path) -> None:
    from affray.adaptation.score_history import clear_thresholds
    from affray.service.storage.data_directory import DataDirectory

    clear_thresholds(DataDirectory(data_path))
    print_message("Every camera now uses the threshold in its settings.")


def _print_next_steps(results: Sequence["Calibration"]) -> None:
    for result in results:
        if result.why_not:
            print_message(f"The threshold of {result.camera} is not set: {result.why_not}.")
        elif result.fights_found is None:
            print_message(
                "To see how many fights this threshold misses, give --model the directory of "
                f"{result.model}, and --verifier a verifier that was trained with it."
            )
        elif result.fights_found < _MIN_USEFUL_RECALL:
            print_message(
                f"{result.camera} would miss most fights. Raise --alarms-per-day, or mask the area "
                "that causes its false alarms."
            )
    if any(result.stored for result in results):
        print_message(
            "Stored the thresholds. A running service uses them at once, and --clear removes them."
        )
    elif any(result.threshold for result in results):
        print_message(
            "Nothing was stored. Use a threshold with `scan --threshold`, or as a camera's "
            "`threshold` setting."
        )
