"""`affray password`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from affray.cli import options
from affray.cli.console import print_message


def password(
    data_path: options.DataDirectoryPath = "affray-data",
    user: Annotated[str, Option(metavar="NAME", help="Reset the password of this user.")] = "admin",
) -> None:
    """Reset a forgotten password for the review page.

    The new password is written to a file in the data directory. It is safe to run while `affray
    watch` is running.

    Examples:
      affray password affray-data
      affray password affray-data --user ann
    """
    from affray.service.storage.accounts import reset_password
    from affray.service.storage.audit import record_command
    from affray.service.storage.data_directory import DataDirectory
    from affray.service.storage.database import open_database

    data_directory, user_name = DataDirectory(Path(data_path)), user.strip().lower()
    with open_database(data_directory) as database, database.begin_write() as session:
        password_path = reset_password(session, data_directory, user_name)
        record_command(session, "reset password", user_name)
    print_message(f"The new password of {user_name} is in {password_path}")
