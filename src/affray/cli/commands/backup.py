"""`affray backup`."""

import signal
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from affray.cli import options
from affray.cli.console import print_message


def backup(
    data_path: options.DataDirectoryPath,
    output_path: Annotated[
        str, Argument(metavar="BACKUP_DIR", help="The new or empty directory for the backup.")
    ],
    allow_missing: Annotated[
        bool, Option("--allow-missing", help="Skip files that are missing or unreadable.")
    ] = False,
) -> None:
    """Back up the database and the clips, and verify the copy.

    It is safe to run while `affray watch` is running.

    Examples:
      affray backup affray-data /backups/monday
    """
    from affray.service.storage.backup import create_backup
    from affray.service.storage.data_directory import DataDirectory

    # SystemExit unwinds the stack, which deletes the incomplete backup. `nohup` stays in effect.
    for signal_number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(signal_number) != signal.SIG_IGN:
            signal.signal(signal_number, lambda received, _frame: sys.exit(128 + received))
    create_backup(DataDirectory(Path(data_path)), Path(output_path), allow_missing=allow_missing)
    print_message(
        f"Wrote {output_path}. To restore it, stop the service and replace the data directory "
        "with a copy."
    )
