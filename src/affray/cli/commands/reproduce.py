"""`affray reproduce`."""

import json
from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option

import affray
from affray.cli import options
from affray.reproduction.published_results import PUBLISHED_RESULTS, VARIANTS


def reproduce(
    dataset_name: Annotated[
        str,
        Argument(
            metavar="NAME",
            help=f"The data set's name in the paper: {', '.join(PUBLISHED_RESULTS)}.",
        ),
    ],
    dataset: options.Dataset,
    output_directory: Annotated[
        str, Option("--out", metavar="DIR", help="Write the training runs into this directory.")
    ],
    variants: Annotated[
        str | None,
        Option(
            metavar="NAMES",
            help="Train only these variants, separated by commas, such as full,b0.",
            show_default="every ablation",
        ),
    ] = None,
    by_group: Annotated[
        bool, Option("--by-group", help="Keep the clips of each source video in one fold.")
    ] = False,
    first_folds: Annotated[
        int | None, Option(metavar="N", min=1, help="Run only the first N of the five folds.")
    ] = None,
    as_json: options.JsonObject = False,
    epochs: options.Epochs = None,
    overrides: options.RecipeOverrides = None,
    jobs: options.Jobs = 1,
    seed: options.Seed = 0,
    device: options.TrainingDevice = "auto",
    cache_directory: options.CacheDirectory = None,
) -> None:
    """Run the experiments of the classifier paper.

    This follows the paper's protocol, and prints the results beside the published ones. Run the
    same command again to resume after an interruption.

    Examples:
      affray reproduce hockey HockeyFights/ --out hockey-runs
      affray reproduce surveillance clips.csv --out runs --variants full,b0
    """
    from affray.cli.reproduction_tables import show_reproduction

    result = affray.reproduce(
        dataset_name,
        dataset,
        output_directory,
        variants=options.parse_variant_names(variants) if variants else list(VARIANTS),
        by_group=by_group,
        first_folds=first_folds,
        options=options.parse_recipe_overrides(epochs, overrides),
        seed=seed,
        device=device,
        jobs=jobs,
        cache_dir=cache_directory,
    )
    if as_json:
        print(json.dumps(asdict(result)))
    else:
        show_reproduction(result)
