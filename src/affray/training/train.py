"""A training run of any recipe: from labelled video to a model directory."""

import logging
import os
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from affray.errors import AffrayError
from affray.inference.backends.torch import find_device
from affray.inference.model_card import ModelCard
from affray.inference.model_directory import ModelName, open_model_directory
from affray.inference.verifier import VerifierCard
from affray.training.export import stage_model_directory
from affray.training.parallel import run_tasks
from affray.training.recipes.base import Card, RecipeRun, TrainingRequest, get_recipe_class
from affray.training.work_directory import open_work_directory
from affray.utils.filesystem import require_empty_directory

log = logging.getLogger(__name__)


def train(
    data: str | os.PathLike[str],
    out: str | os.PathLike[str],
    *,
    recipe: str | None = None,
    start_from: ModelName | None = None,
    options: Mapping[str, Any] | None = None,
    folds: int | None = None,
    seed: int = 0,
    device: str = "auto",
    jobs: int = 1,
    cache_dir: str | os.PathLike[str] | None = None,
    command: str | None = None,
) -> ModelCard | VerifierCard:
    """Train on the directory or CSV file `data`, write the model to `out`, and return its card.

    `recipe` defaults to that of the model `start_from`, or else to `default`. `options` overrides
    its fields, such as `{"epochs": 5}`. `jobs` processes train the `folds` in parallel. `command`
    is recorded in the card. Repeating the call resumes an unfinished run.
    """
    if folds is not None and folds < 2:
        raise AffrayError(f"folds must be at least 2, got {folds}.")
    if jobs < 1:
        raise AffrayError(f"jobs must be at least 1, got {jobs}.")
    if not 0 <= seed < 2**32:
        raise AffrayError(f"seed must be from 0 to 2^32 - 1, got {seed}.")
    output_directory = Path(out).resolve()
    require_empty_directory(output_directory)
    base = None if start_from is None else open_model_directory(start_from)
    run_class = get_recipe_class(recipe or (base and base.card.training.get("recipe")) or "default")
    request = TrainingRequest(
        data, base, options or {}, folds, seed, find_device(device), jobs, cache_dir, command
    )
    return run_recipe(run_class(request), output_directory)


def run_recipe(run: RecipeRun[Any, Any], output_directory: Path) -> Card:
    """Train the tasks of `run` in a resumable work directory, and publish the model atomically."""
    request = run.request
    record = {
        "command": request.command,
        "recipe": run.name,
        "from": request.base and request.base.card.name,
        "seed": request.seed,
        "fitting": asdict(run.recipe.training),
        **run.describe_inputs(),
    }
    # A run may be resumed by a command that is spelled differently.
    settings = record | {"command": None, "options": asdict(run.recipe)}
    with open_work_directory(output_directory, settings) as work_directory:
        if tasks := run.create_tasks(work_directory):
            epoch_count = run.recipe.training.epochs
            log.info(
                "Training the %s recipe for %d epochs on %s", run.name, epoch_count, request.device
            )
        task_weights = run_tasks(tasks, request.job_count)
        with stage_model_directory(work_directory, output_directory) as directory:
            card = run.write_model(directory, tasks, task_weights, record)
    log.info("Wrote %s to %s", card.name, output_directory)
    return card
