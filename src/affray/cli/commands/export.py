"""`affray export`."""

from typing import Annotated

from typer import Option

import affray
from affray.cli import options
from affray.cli.console import print_message


def export(
    model: options.Model = "default",
    output_path: Annotated[
        str | None,
        Option(
            "--out",
            metavar="FILE",
            help="Write the model to this new file.",
            show_default="the model's name, followed by .onnx",
        ),
    ] = None,
) -> None:
    """Export a model as an ONNX file, for other runtimes.

    Examples:
      affray export --model site-model --out affray.onnx
    """
    print_message(f"Wrote {affray.export(model, output_path)}")
