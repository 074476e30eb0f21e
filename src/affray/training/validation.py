"""Scoring held-out clips, and deriving metrics and a threshold from the scores."""

import json
import logging
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import torch

from affray.detection.scorers import create_scorer
from affray.evaluation.metrics import ClassificationMetrics, compute_metrics, find_lowest_threshold
from affray.inference.backends.torch import TorchBackend
from affray.inference.model import LoadedModel
from affray.inference.model_card import ModelCard
from affray.models.factory import Network
from affray.training.config import ClassifierRecipe
from affray.training.data.cache import CachedClip
from affray.training.data.splits import MIN_CALM_CLIP_COUNT
from affray.training.export import load_weights

log = logging.getLogger(__name__)

DEFAULT_THRESHOLD = 0.5


@dataclass(frozen=True)
class HeldOutScore:
    """A line of `HELD_OUT_SCORES_FILE`. The field names are its keys."""

    clip: str
    """The file name without its directory, so that a published model contains no paths."""
    label: str
    group: str | None
    fit: str
    """The name of the split that held the clip out."""
    score: float


def score_clips(
    clips: Sequence[CachedClip],
    weights: bytes,
    recipe: ClassifierRecipe,
    split_name: str,
    device: torch.device,
) -> list[HeldOutScore]:
    scores = compute_peak_scores(clips, load_weights(weights, recipe), recipe, device)
    return [
        HeldOutScore(source.clip.path.name, source.clip.label, source.clip.group, split_name, score)
        for source, score in zip(clips, scores, strict=True)
    ]


def compute_peak_scores(
    clips: Sequence[CachedClip], network: Network, recipe: ClassifierRecipe, device: torch.device
) -> list[float]:
    """Return the highest window score of each of `clips`. Leaves `network` in evaluation mode."""
    card = ModelCard(
        recipe.name,
        recipe.input,
        DEFAULT_THRESHOLD,
        asdict(recipe.architecture),
        map_bias=0.0,
        model_type=recipe.model_type,
    )
    scorer = create_scorer(LoadedModel(card, TorchBackend(network, str(device))))
    return [
        max(window.score for window in scorer.score_labelled_clip(source.groups))
        for source in clips
    ]


def choose_threshold(
    scores: Sequence[HeldOutScore], false_alarm_rate: float | None, default: float
) -> float:
    """Return the lowest threshold that at most `false_alarm_rate` of the calm `scores` reach.

    Return `default` if `false_alarm_rate` is None, or if there are too few calm clips.
    """
    if false_alarm_rate is None:
        return default
    calm_scores = _select_scores(scores, "calm")
    if len(calm_scores) < MIN_CALM_CLIP_COUNT:
        log.warning(
            "The threshold stays at %g: setting it requires %d held-out calm clips, and there are "
            "%d. With --folds, every clip is held out once.",
            *(default, MIN_CALM_CLIP_COUNT, len(calm_scores)),
        )
        return default
    threshold = find_lowest_threshold(calm_scores, false_alarm_rate)
    log.info(
        "Threshold %g: the lowest that flags at most %g%% of %d held-out calm clips",
        *(threshold, 100 * false_alarm_rate, len(calm_scores)),
    )
    return threshold


def compute_held_out_metrics(
    scores: Sequence[HeldOutScore], threshold: float
) -> ClassificationMetrics:
    fight_scores, calm_scores = _select_scores(scores, "fight"), _select_scores(scores, "calm")
    return compute_metrics(fight_scores, calm_scores, threshold)


def summarise_scores(
    title: str, scores: Sequence[HeldOutScore], threshold: float
) -> dict[str, Any]:
    """Log the metrics of `scores` at `threshold` under `title`, and return them for the card."""
    metrics = compute_held_out_metrics(scores, threshold)
    auc = "undefined" if metrics.auc is None else f"{metrics.auc:.3f}"
    log.info(
        "%s: %d clips, AUC %s, accuracy %.1f%% at %g",
        *(title, len(scores), auc, 100 * (metrics.accuracy or 0), threshold),
    )
    return {"clips": len(scores), "threshold": threshold} | asdict(metrics)


def serialize_scores(scores: Sequence[HeldOutScore]) -> bytes:
    return "".join(json.dumps(asdict(row)) + "\n" for row in scores).encode()


def _select_scores(scores: Sequence[HeldOutScore], label: str) -> list[float]:
    return [row.score for row in scores if row.label == label]
