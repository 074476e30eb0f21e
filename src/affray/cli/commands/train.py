"""`affray train`."""

import os
import shlex
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Option

import affray
from affray.cli import options
from affray.errors import AffrayError


def train(
    dataset: options.Dataset,
    output_directory: Annotated[
        str | None,
        Option(
            "--out",
            metavar="DIR",
            help="Write the model into this new directory. Required, except when learning from "
            "verdicts.",
        ),
    ] = None,
    recipe: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="Use this training recipe instead of the default one: verifier, paper, boxes, "
            "slim or localiser-paper.",
        ),
    ] = None,
    start_from: Annotated[
        str | None,
        Option(
            "--from",
            metavar="MODEL",
            help="Fine-tune the model in this directory, or `default` for the built-in model.",
        ),
    ] = None,
    epochs: options.Epochs = None,
    overrides: options.RecipeOverrides = None,
    folds: Annotated[
        int | None,
        Option(
            metavar="N",
            help="Cross-validate with this many folds, by group if the clips have groups, and "
            "then train on all the data.",
        ),
    ] = None,
    jobs: options.Jobs = 1,
    seed: options.Seed = 0,
    device: options.TrainingDevice = "auto",
    devices: Annotated[
        int,
        Option(metavar="N", min=1, help="Split each step across this many GPUs or CPU processes."),
    ] = 1,
    cache_directory: options.CacheDirectory = None,
) -> None:
    """Train or fine-tune a model on your own video.

    If DATA is the data directory of `affray watch`, the model learns from the verdicts on the
    review page. Run the same command again to resume after an interruption.

    Examples:
      affray train clips/ --from default --out site-model
      affray train affray-data
    """
    from affray.service.storage.data_directory import DataDirectory

    recipe_options = options.parse_recipe_overrides(epochs, overrides)
    if devices > 1:
        recipe_options["devices"] = devices
    if DataDirectory(Path(dataset)).database_path.is_file():
        if recipe or recipe_options or folds:
            raise AffrayError("Learning from verdicts takes only --from and --out.")
        _lower_priority()
        affray.learn(dataset, output_directory, start_from=start_from or "default")
        return
    if output_directory is None:
        raise AffrayError("--out is missing. Give a new directory for the model.")
    affray.train(
        dataset,
        output_directory,
        recipe=recipe,
        start_from=start_from,
        options=recipe_options,
        folds=folds,
        seed=seed,
        device=device,
        jobs=jobs,
        cache_dir=cache_directory,
        command=shlex.join(["affray", *map(_strip_parent_directories, sys.argv[1:])]),
    )


def _lower_priority() -> None:
    """Use one thread, scheduled only on an idle core, so that the cameras drop no frames."""
    os.environ["OMP_NUM_THREADS"] = "1"
    os.nice(19)
    with suppress(AttributeError, OSError):
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _strip_parent_directories(argument: str) -> str:
    """Return `argument` with a path reduced to its name, because model cards get distributed."""
    option, separator, value = (
        argument.partition("=") if argument.startswith("-") else ("", "", argument)
    )
    return option + separator + (Path(value).name or value)
