"""`affray clear-cache`."""

import os
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from affray.cli.console import print_message
from affray.errors import AffrayError
from affray.utils.cache_retention import get_default_cache_directory, prune_cache


def clear_cache(
    cache_directory: Annotated[
        Path | None,
        Option(
            "--cache",
            metavar="DIR",
            help="Clear this directory, which you gave to `affray train --cache`.",
            show_default="~/.cache/affray",
        ),
    ] = None,
    expired_only: Annotated[
        bool, Option("--expired", help="Keep recently used frames whose video still exists.")
    ] = False,
) -> None:
    """Delete the video frames that training has cached.

    Frames that a running training uses are kept, and the exit code is then 1.

    Examples:
      affray clear-cache
      affray clear-cache --expired
    """
    if cache_directory and not cache_directory.is_dir():
        raise AffrayError(f"--cache {cache_directory} is not a directory.")
    cache_directory = cache_directory or get_default_cache_directory()
    if cache_directory.exists() and not os.access(cache_directory, os.W_OK):
        raise AffrayError(f"Cannot clear {cache_directory}: it is not writable.")
    deleted_count, leased_count = prune_cache(cache_directory, expired_only=expired_only)
    print_message(f"Cached videos deleted from {cache_directory}: {deleted_count}.")
    if leased_count and not expired_only:
        print_message(
            f"Kept because a training is using them: {leased_count}. Repeat this when it ends."
        )
        raise Exit(1)
