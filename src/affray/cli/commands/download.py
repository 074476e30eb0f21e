"""`affray download`."""

from typing import Annotated

from typer import Option

import affray


def download(
    source: Annotated[
        str | None,
        Option(
            "--from",
            metavar="DIR",
            help="Install offline, from this copy of the encoder's directory.",
        ),
    ] = None,
) -> None:
    """Install the verifier, which reduces false alarms.

    This downloads the verifier's encoder once, and prints the directory that it is installed in.

    Examples:
      affray download
      affray download --from /media/usb/encoder
    """
    print(affray.download(source))
