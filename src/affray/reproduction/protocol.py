"""Running the classifier paper's protocol on a data set, for any of its variants."""

import json
import logging
import os
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from affray.datasets.clip_discovery import find_clips
from affray.errors import DatasetError
from affray.evaluation.metrics import ClassificationMetrics
from affray.inference.backends.torch import find_device
from affray.reproduction.epoch_scores import FoldTask
from affray.reproduction.profiling import ModelProfile, profile_model
from affray.reproduction.published_results import (
    BASELINE_VARIANT,
    PUBLISHED_RESULTS,
    VARIANTS,
    PublishedResult,
    require_known_names,
)
from affray.reproduction.statistics import PairedTest, compute_accuracy_interval, run_paired_test
from affray.training.config import apply_options
from affray.training.data.cache import CachedClip, hash_clips, load_training_clips
from affray.training.data.splits import DataSplit, split_into_folds, split_train_validation
from affray.training.parallel import run_tasks
from affray.training.recipes.classifier import PAPER_RECIPE
from affray.training.validation import (
    DEFAULT_THRESHOLD,
    HeldOutScore,
    compute_held_out_metrics,
    score_clips,
)
from affray.training.work_directory import lock_work_directory
from affray.utils.filesystem import write_atomically

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class VariantResult:
    variant: str
    metrics: ClassificationMetrics
    """Over the held-out clips of all the folds that were run, at `DEFAULT_THRESHOLD`."""
    cost: ModelProfile
    accuracy_interval: tuple[float, float]
    best_epoch_accuracy: float
    """With each fold at its best epoch. The held-out clips select it, so it is optimistic."""
    against_b0: PairedTest | None


@dataclass(frozen=True)
class ReproductionResult:
    data_set: PublishedResult
    protocol: str
    """A description of the folds and the schedule."""
    rows: list[VariantResult]


def reproduce(
    name: str,
    data: str | os.PathLike[str],
    out: str | os.PathLike[str],
    *,
    variants: Sequence[str] = tuple(VARIANTS),
    by_group: bool = False,
    first_folds: int | None = None,
    options: Mapping[str, Any] | None = None,
    seed: int = 0,
    device: str = "auto",
    jobs: int = 1,
    cache_dir: str | os.PathLike[str] | None = None,
) -> ReproductionResult:
    """Train and evaluate `variants` on `data`, which is the paper's data set `name`.

    `by_group` keeps each group in one fold, and `first_folds` limits the number of folds that run.
    A later call with the same `out` resumes, and may add variants and folds.
    """
    require_known_names("data set", [name], PUBLISHED_RESULTS)
    require_known_names("variant", variants, VARIANTS)
    published, torch_device, options = PUBLISHED_RESULTS[name], find_device(device), options or {}
    base_recipe = apply_options(PAPER_RECIPE, {"groups": published.groups, **options})
    clips = load_training_clips(find_clips(data), base_recipe, cache_dir)
    all_splits = _plan_paper_splits(clips, published, by_group, seed)
    splits = all_splits[:first_folds]
    recipes = {key: apply_options(base_recipe, VARIANTS[key].options) for key in variants}
    settings = {
        "data": hash_clips(clips),
        "options": asdict(base_recipe),
        "seed": seed,
        "folds": [published.folds, by_group],
    }
    with lock_work_directory(Path(out), settings) as directory:
        tasks = {
            (variant, split.name): FoldTask(
                f"{variant}, {split.name}",
                split.training,
                recipe,
                seed,
                torch_device,
                directory / f"{variant} {split.name}",
                held_out=split.held_out,
            )
            for split in splits
            for variant, recipe in recipes.items()
        }
        scores: dict[str, list[HeldOutScore]] = {variant: [] for variant in recipes}
        best_correct_counts = dict.fromkeys(recipes, 0)
        task_weights = run_tasks(list(tasks.values()), jobs)
        for ((variant, split_name), task), weights in zip(tasks.items(), task_weights, strict=True):
            fold_scores = _load_fold_scores(task, weights, split_name)
            scores[variant] += fold_scores
            best_correct_counts[variant] += _count_correct_at_best_epoch(task, fold_scores)
    rows = [
        _build_variant_result(
            variant, scores, best_correct_counts[variant], profile_model(recipe, torch_device)
        )
        for variant, recipe in recipes.items()
    ]
    folds = f"{len(splits)} of {len(all_splits)} {'folds by group' if by_group else 'random folds'}"
    schedule = f"{base_recipe.training.epochs} epochs (the paper: {PAPER_RECIPE.training.epochs})"
    overrides = [f"{key}={value}" for key, value in options.items() if key != "epochs"]
    protocol = ", ".join([folds if published.folds else "the val split", schedule, *overrides])
    return ReproductionResult(published, protocol, rows)


def _plan_paper_splits(
    clips: list[CachedClip], published: PublishedResult, by_group: bool, seed: int
) -> list[DataSplit]:
    if published.folds is None:
        training, validation = split_train_validation(clips)
        if not (training and validation):
            raise DatasetError(
                f"{published.title} requires the directories train and val, but the data has "
                f"{len(training)} train and {len(validation)} val clips."
            )
        return [DataSplit("val", training, validation)]
    if by_group and not any(source.clip.group for source in clips):
        raise DatasetError("--by-group requires a CSV file of path,label,group, such as clips.csv.")
    if not by_group:
        clips = [replace(source, clip=replace(source.clip, group=None)) for source in clips]
    return split_into_folds(clips, published.folds, seed)


def _load_fold_scores(task: FoldTask, weights: bytes, split_name: str) -> list[HeldOutScore]:
    """Return the scores that `weights` give `task.held_out`, cached in `task.directory`."""
    path = task.directory / "scores.json"
    if not path.exists():
        log.info("%s: scoring %d held-out clips", task.name, len(task.held_out))
        rows = score_clips(task.held_out, weights, task.recipe, split_name, task.device)
        write_atomically(path, json.dumps([asdict(row) for row in rows]).encode())
    return [HeldOutScore(**row) for row in json.loads(path.read_bytes())]


def _build_variant_result(
    variant: str,
    scores_by_variant: Mapping[str, Sequence[HeldOutScore]],
    best_correct_count: int,
    profile: ModelProfile,
) -> VariantResult:
    scores = scores_by_variant[variant]
    is_correct, baseline_is_correct = (
        [_is_correct(row.label, row.score) for row in rows]
        for rows in (scores, scores_by_variant.get(BASELINE_VARIANT, ()))
    )
    has_baseline = baseline_is_correct and variant != BASELINE_VARIANT
    return VariantResult(
        variant,
        compute_held_out_metrics(scores, DEFAULT_THRESHOLD),
        profile,
        compute_accuracy_interval(is_correct),
        best_correct_count / len(scores),
        run_paired_test(is_correct, baseline_is_correct) if has_baseline else None,
    )


def _is_correct(label: str, score: float) -> bool:
    return bool(score >= DEFAULT_THRESHOLD) == (label == "fight")


def _count_correct_at_best_epoch(task: FoldTask, final_scores: Sequence[HeldOutScore]) -> int:
    labels = [row.label for row in final_scores]
    epoch_scores = [[row.score for row in final_scores], *task.read_epoch_scores().values()]
    return max(sum(map(_is_correct, labels, scores)) for scores in epoch_scores)
