"""The `affray` command."""

import logging
import signal
import sys
from typing import Annotated

import typer

import affray
from affray.cli import (
    ablate,
    backup,
    bench,
    calibrate,
    clear_cache,
    demo,
    download,
    evaluate,
    explain,
    export,
    incidents,
    password,
    reproduce,
    scan,
    train,
    watch,
)
from affray.cli.messages import LogToStderr, say
from affray.errors import AffrayError, SettingsError
from affray.labelled.cache_retention import prune_default_cache_daily

app = typer.Typer(
    help="Find fights in surveillance video.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(scan.scan)
app.command()(watch.watch)
app.command()(download.download)
app.command()(incidents.incidents)
app.command()(calibrate.calibrate)
app.command()(password.password)
app.command()(backup.backup)
app.command()(bench.bench)
app.command()(demo.demo)
app.command()(train.train)
app.command("clear-cache")(clear_cache.clear_cache)
app.command("eval")(evaluate.evaluate)
app.command()(explain.explain)
app.command()(export.export)
app.command()(reproduce.reproduce)
app.command()(ablate.ablate)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"affray {affray.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    logger = logging.getLogger("affray")
    logger.handlers = [LogToStderr()]
    logger.setLevel(logging.INFO)
    logger.propagate = False


def main() -> None:
    # SIGTERM unwinds the stack as Ctrl-C does, which removes incomplete outputs.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        app(prog_name="affray")
    except AffrayError as error:
        # Only settings report several faults at once. Elsewhere a line break is in a file's name.
        for fault in str(error).split("\n") if isinstance(error, SettingsError) else [error]:
            say(f"Error: {fault}")
        sys.exit(2)
    except OSError as error:  # Such as a full disk.
        say(f"Error: {error}")
        sys.exit(1)
    finally:
        prune_default_cache_daily()
