"""Options that several commands share, so that they read the same in each."""

from typing import Annotated

from typer import Argument, Option

from affray.errors import AffrayError

Data = Annotated[
    str,
    Argument(
        help="A folder of labelled clips or of videos with boxes, "
        "or a CSV of path,label or path,start,end or path,boxes."
    ),
]
DataDir = Annotated[str, Argument(help="The data folder of `watch`.")]
Model = Annotated[str, Option(help="A model folder, or `default`.")]
Verifier = Annotated[
    str,
    Option(
        help="The second stage: `auto` (on once `affray download` has run), `default`, `none`, "
        "or a verifier's directory."
    ),
]
Threshold = Annotated[
    float | None,
    Option(help="The score, from 0 to 1, that raises an incident.", show_default="the model's"),
]
Device = Annotated[str, Option(help="cpu, or cuda with the train extra.")]
Backend = Annotated[
    str | None,
    Option(help="openvino, openvino-f32 or torch.", show_default="openvino on cpu, else torch"),
]
Decoder = Annotated[
    str | None,
    Option(metavar="KIND", help="Decode on a device, such as cuda.", show_default="the CPU"),
]
Split = Annotated[
    str | None, Option(help="train, val, test or all.", show_default="test, else val, else train")
]
Report = Annotated[
    str | None, Option(metavar="DIR", help="Write an offline report into this new folder.")
]

Epochs = Annotated[int | None, Option(help="Passes over the data.", show_default="the recipe's")]
Changes = Annotated[
    list[str] | None,
    Option("--set", metavar="NAME=VALUE", help="Change an option of the recipe. Repeatable."),
]
Jobs = Annotated[int, Option(min=1, help="Folds to train at once.")]
Seed = Annotated[
    int,
    Option(min=0, max=2**32 - 1, help="The same seed on the same machine gives the same model."),
]
TrainingDevice = Annotated[str, Option(help="auto, cpu or cuda.")]
Cache = Annotated[
    str | None,
    Option(metavar="DIR", help="Where decoded frames go.", show_default="~/.cache/affray"),
]


def recipe_changes(epochs: int | None, changes: list[str] | None) -> dict[str, object]:
    settings: dict[str, object] = {} if epochs is None else {"epochs": epochs}
    for change in changes or []:
        name, equals, value = change.partition("=")
        if not equals:
            raise AffrayError(f"--set takes NAME=VALUE, such as tsm=false, not {change!r}.")
        settings[name.strip().replace("-", "_")] = value.strip()
    return settings
