"""`affray ablate`."""

import json
from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option

import affray
from affray.cli import options
from affray.reproduction.published_results import ABLATIONS


def ablate(
    dataset: Annotated[
        str,
        Argument(
            metavar="DATA", help="The data set: a directory or CSV of videos with bounding boxes."
        ),
    ],
    output_directory: Annotated[
        str, Option("--out", metavar="DIR", help="Write the trained models into this directory.")
    ],
    variants: Annotated[
        str,
        Option(
            metavar="NAMES",
            help=f"Train only these variants, separated by commas: {', '.join(ABLATIONS)}.",
            show_default="all of them",
        ),
    ] = ",".join(ABLATIONS),
    split: options.Split = None,
    as_json: Annotated[bool, Option("--json", help="Print the results as one JSON list.")] = False,
    epochs: options.Epochs = None,
    overrides: options.RecipeOverrides = None,
    seed: options.Seed = 0,
    device: options.TrainingDevice = "auto",
    cache_directory: options.CacheDirectory = None,
) -> None:
    """Run the ablation study of the localiser paper.

    This trains and evaluates the localiser with and without its CBAM, ASPP and CFAM modules. Run
    the same command again to resume after an interruption.

    Examples:
      affray ablate site-boxes/ --out ablations --set width_multiplier=0.125
    """
    from affray.cli.reproduction_tables import show_ablations

    rows = affray.ablate(
        dataset,
        output_directory,
        variants=options.parse_variant_names(variants),
        split=split,
        options=options.parse_recipe_overrides(epochs, overrides),
        seed=seed,
        device=device,
        cache_dir=cache_directory,
    )
    if as_json:
        print(json.dumps([asdict(row) for row in rows]))
    else:
        show_ablations(rows)
