"""`affray explain`."""

from typing import Annotated

from typer import Argument, Option

import affray
from affray.cli import options
from affray.cli.console import print_message, show_progress_bar


def explain(
    video: Annotated[str, Argument(metavar="VIDEO", help="The video file to explain.")],
    output_path: Annotated[
        str | None,
        Option(
            "--out",
            metavar="FILE",
            help="Write the heat map video to this new MP4 file.",
            show_default="the video's name, followed by -explained.mp4",
        ),
    ] = None,
    model: options.Model = "default",
    against: Annotated[
        str | None, Option(metavar="MODEL", help="Show this second model beside the first.")
    ] = None,
) -> None:
    """Write a heat map video of where a model detects a fight.

    The heat map is computed with Grad-CAM.

    Examples:
      affray explain fight.mp4
      affray explain fight.mp4 --model site-model --against default
    """
    with show_progress_bar("Explaining") as update_progress:
        path = affray.explain(
            video, output_path, model=model, against=against, on_progress=update_progress
        )
    print_message(f"Wrote {path}")
