"""`affray bench`."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

from typer import Argument

import affray
from affray.cli import options
from affray.utils.formatting import format_count

if TYPE_CHECKING:
    from affray import Bench


def bench(
    video: Annotated[
        str | None,
        Argument(
            metavar="VIDEO",
            help="A one-minute recording from one of your cameras, with a lot of motion.",
            show_default="a synthetic video",
        ),
    ] = None,
    as_json: options.JsonObject = False,
    model: options.Model = "default",
    verifier: options.Verifier = "auto",
    decoder: options.Decoder = None,
) -> None:
    """Measure how many cameras this computer can handle.

    This benchmark also measures the scan speed. Run it while the computer is idle.

    Examples:
      affray bench
      affray bench minute.mp4 --json
    """
    result = affray.bench(video, model=model, verifier=verifier, decoder=decoder)
    if as_json:
        print(json.dumps(asdict(result)))
    else:
        _print_benchmark(result)


def _print_benchmark(result: "Bench") -> None:
    from affray.cli.tables import add_row, create_table, print_renderables

    table = create_table("Stage", "CPU per second of video", "Share")
    total_milliseconds = sum(result.stages.values())
    for stage, milliseconds in (*result.stages.items(), ("all", total_milliseconds)):
        fraction = milliseconds / total_milliseconds
        add_row(table, "", stage.capitalize(), f"{milliseconds:.1f} ms", f"{fraction:.0%}")
    instances = f", divided among {result.services} instances of `watch`" * (result.services > 1)
    print_renderables(table)
    print(
        f"On "
        f"{format_count(result.cores, 'core')}, it scans at {result.scan_speed:g} times real time."
    )
    print(
        f"A live camera like this takes {result.camera_cost:g} ms of CPU a second, "
        f"so this host can handle about {format_count(result.cameras, 'camera')}{instances}."
    )
