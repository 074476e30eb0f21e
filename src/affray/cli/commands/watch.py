"""`affray watch`."""

import json
import queue
import re
import signal
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from affray.cli import options
from affray.cli.console import print_message
from affray.errors import AffrayError
from affray.service.logging_config import configure_logging, redact_urls
from affray.utils.formatting import escape_control_characters

if TYPE_CHECKING:
    from affray.service.settings.schema import Settings


def _print_schema(is_requested: bool) -> None:
    if is_requested:
        from affray.service.settings.schema import Settings

        print(json.dumps(Settings.model_json_schema(), indent=2))
        raise Exit


def watch(
    sources: Annotated[
        list[str],
        Argument(
            metavar="SOURCE",
            help="One YAML settings file, or the cameras: RTSP or HTTP URLs, webcams and video "
            "files.",
        ),
    ],
    check: Annotated[
        bool, Option("--check", help="Test every camera and alert target, and exit.")
    ] = False,
    schema: Annotated[
        bool,
        Option(
            "--schema",
            callback=_print_schema,
            is_eager=True,
            help="Print the JSON Schema of the settings file, and exit.",
        ),
    ] = False,
    webhook: Annotated[
        list[str] | None,
        Option(metavar="URL", help="Send alerts to this webhook. Repeat it for more."),
    ] = None,
    data_path: Annotated[
        str | None,
        Option(
            "--data-dir",
            metavar="DIR",
            help="Store the database and the clips in this directory.",
            show_default="affray-data",
        ),
    ] = None,
    port: Annotated[
        int | None,
        Option(
            metavar="N",
            help="Serve the review page on this port of localhost.",
            show_default="8470",
        ),
    ] = None,
    model: options.Model = "default",
    verifier: options.Verifier = "auto",
    threshold: options.Threshold = None,
) -> None:
    """Monitor cameras, send alerts, and serve the review page.

    With a settings file, --check is the only option allowed. Put everything else in the file.

    Examples:
      affray watch rtsp://camera.example/stream2
      affray watch affray.yaml --check
      affray watch affray.yaml
    """
    check_platform("affray watch")
    _redact_command_line([*sources, *(webhook or [])])
    signals = None if check else install_signal_handlers()
    option_values = {
        "alerts": [{"webhook": url} for url in webhook or []],
        "data_dir": data_path,
        "web": None if port is None else {"port": port},
        "model": None if model == "default" else model,
        "verifier": None if verifier == "auto" else verifier,
        "defaults": None if threshold is None else {"threshold": threshold},
    }
    overrides: dict[str, object] = {key: value for key, value in option_values.items() if value}
    load_settings = _create_settings_loader(sources, overrides)

    configure_logging()
    if signals is None:
        raise Exit(not _report_preflight_checks(load_settings()))
    from affray.service.runner import run_service

    run_service(load_settings, signals)


def check_platform(command: str) -> None:
    if sys.platform != "linux":
        raise AffrayError(
            f"`{command}` needs Linux, and this is {sys.platform}. "
            "Use Docker or WSL for it. `affray scan` runs here."
        )


def _redact_command_line(addresses: list[str]) -> None:
    """Hide URLs from the process list, which every user can read. Any part may be a secret."""
    if not any("://" in address for address in addresses):
        return
    from setproctitle import setproctitle

    # A space would end the URL early, and leave the rest of a password visible.
    arguments = [redact_urls(re.sub(r"[\s)'\"]", "_", argument)) for argument in sys.argv[1:]]
    setproctitle(" ".join(["affray", *arguments]))
    if any(re.search(r"://[^/:]*:(?!\$\{\w+\}@).+@", address) for address in addresses):
        print_message(
            "A URL on the command line has a password. It is now hidden from the process list, "
            "but not from the shell's history. Write it as '${NAME}', or use a settings file."
        )


def install_signal_handlers() -> "queue.SimpleQueue[int]":
    """Call this before the slow imports, during which a signal would otherwise kill the process."""
    signals: queue.SimpleQueue[int] = queue.SimpleQueue()
    for signal_number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        signal.signal(signal_number, lambda received, _frame: signals.put(received))
    return signals


def _create_settings_loader(
    sources: list[str], overrides: dict[str, object]
) -> Callable[[], "Settings"]:
    from affray.service.settings.loader import (
        build_settings_from_urls,
        is_settings_file,
        load_settings_file,
    )

    if not any(map(is_settings_file, sources)):
        return partial(build_settings_from_urls, sources, overrides)
    if len(sources) > 1 or overrides:
        raise AffrayError(
            "Give one settings file and nothing else, except --check. Put the cameras and the "
            "other options in that file."
        )
    return partial(load_settings_file, Path(sources[0]))


def _report_preflight_checks(settings: "Settings") -> bool:
    """Print the result of each check, and return whether all of them passed."""
    from affray.service.preflight import run_preflight_checks

    all_passed = True
    for passed, message in run_preflight_checks(settings):
        print("ok    " if passed else "FAILED", escape_control_characters(message), flush=True)
        all_passed &= passed
    return all_passed
