"""The `verifier` recipe: logistic regression on the frozen encoder's features."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from affray.datasets.clip_discovery import find_clips
from affray.datasets.clips import LabelledClip, describe_clips
from affray.detection.windows import compute_logit, shift_score, sigmoid
from affray.errors import DatasetError, ModelError
from affray.evaluation.metrics import find_lowest_threshold
from affray.inference.encoder import FEATURE_COUNT
from affray.inference.model import load_model
from affray.inference.model_directory import HELD_OUT_SCORES_FILE, open_model_directory
from affray.inference.verifier import (
    DEFAULT_VERIFIER_DIRECTORY,
    Fusion,
    VerifierCard,
    VerifierHead,
    read_verifier,
    require_encoder,
    write_verifier,
)
from affray.models.config import check_field
from affray.training.config import Recipe, apply_options
from affray.training.data.splits import MIN_CALM_CLIP_COUNT, assign_folds
from affray.training.data.verifier_crops import EncodedSegment, encode_segments
from affray.training.recipes.base import RecipeRun, register_recipe
from affray.training.validation import HeldOutScore, compute_held_out_metrics, serialize_scores

log = logging.getLogger(__name__)

UNTUNED_FUSION = Fusion(weight=1.0, bias=0.0, candidate_offset=-1.1)
"""The fusion of a head that does not start from the shipped one."""

_DEFAULT_FOLD_COUNT = 5
_NEWTON_STEP_COUNT = 25


@dataclass(frozen=True)
class VerifierTrainingConfig:
    crop_count: int = 1
    """The number of windows that are encoded from each segment."""
    regularisation: float = 300.0
    """The weight of the L2 penalty, on standardised features, against the summed loss."""
    pretrained: bool = True
    """Whether the penalty pulls towards the shipped head, instead of towards zero."""
    false_alarms: float | None = 0.017
    """The fraction of held-out calm segments that may reach the threshold."""

    def __post_init__(self) -> None:
        check_field(self, "crop_count", 1 <= self.crop_count <= 8, "1 to 8")
        check_field(self, "regularisation", 0 < self.regularisation < np.inf, "above 0 and finite")
        is_fraction = 0 <= (self.false_alarms or 0) < 1
        check_field(self, "false_alarms", is_fraction, "at least 0 and under 1")


class _VerifierData(NamedTuple):
    clips: list[LabelledClip]
    segments: list[EncodedSegment]


@register_recipe
class VerifierRun(RecipeRun[Recipe, _VerifierData]):
    """Fits a head to the crops that the detector `request.base` proposes. It has no tasks."""

    name = "verifier"
    supports_folds = True

    def resolve_recipe(self) -> Recipe:
        self._detector = self.request.base or open_model_directory("default")
        if self._detector.card.model_type != "causal":
            raise ModelError(
                f"--from requires a model of the default recipe, got {self._detector.card.name}."
            )
        return apply_options(Recipe(self.name, VerifierTrainingConfig()), self.request.options)

    def load_dataset(self) -> _VerifierData:
        model, encode_crop = load_model(self._detector.path), require_encoder()
        clips = [clip for clip in find_clips(self.request.data) if clip.split == "train"]
        log.info("Found %s, to train on", describe_clips(clips))
        segments = encode_segments(clips, model, encode_crop, self.recipe.training.crop_count)
        if not _has_both_labels(segments):
            raise DatasetError(
                "Training requires readable fights and calm clips, but "
                f"{self.request.data} has {describe_clips(clips)}."
            )
        return _VerifierData(clips, segments)

    def describe_inputs(self) -> dict[str, Any]:
        clips, segments = self.dataset
        return {
            "detector": self._detector.card.family,
            "data": {"summary": describe_clips(clips), "segments": len(segments)},
        }

    def write_model(
        self,
        directory: Path,
        tasks: Sequence[Any],
        task_weights: Sequence[bytes],
        record: dict[str, Any],
    ) -> VerifierCard:
        config, segments = self.recipe.training, self.dataset.segments
        prior, fusion = VerifierHead(np.zeros(FEATURE_COUNT, np.float32), 0.0), UNTUNED_FUSION
        if config.pretrained:
            shipped_card, prior = read_verifier(DEFAULT_VERIFIER_DIRECTORY)
            fusion = shipped_card.fusion
        fold_count = self.request.fold_count or _DEFAULT_FOLD_COUNT
        held_out = _cross_validate_head(segments, prior, config, fold_count, self.request.seed)
        threshold = self._detector.card.threshold
        if config.false_alarms is not None:
            scores = _score_segments(held_out, fusion, threshold)
            fusion = _lower_fusion_bias(fusion, scores, threshold, config.false_alarms)
        scores = _score_segments(held_out, fusion, threshold)
        # The bias was fitted to these scores, so the AUC is their only unbiased metric.
        if (auc := compute_held_out_metrics(scores, threshold).auc) is None:
            log.warning("There are too few groups with each label to cross-validate the head.")
        else:
            log.info("Held out: %d segments, AUC %.3f", len(scores), auc)
        head = fit_head(segments, prior, config)
        card = write_verifier(directory, head, fusion, record | {"held_out_auc": auc})
        (directory / HELD_OUT_SCORES_FILE).write_bytes(serialize_scores(scores))
        log.info("Select the new verifier with --verifier.")
        return card


def fit_head(
    segments: Sequence[EncodedSegment], prior: VerifierHead, config: VerifierTrainingConfig
) -> VerifierHead:
    """Fit by Newton's method, regularised towards `prior`, with class-balanced `segments`."""
    features = np.concatenate([segment.features for segment in segments])
    crop_counts = np.array([len(segment.features) for segment in segments])
    labels = np.array([segment.is_fight for segment in segments])
    class_weights = 0.5 / np.where(labels, labels.mean(), 1 - labels.mean())
    weights = np.repeat(class_weights / crop_counts, crop_counts)
    targets = np.repeat(labels, crop_counts)
    mean, std = features.mean(axis=0), features.std(axis=0)
    std = np.maximum(std, 0.5 * std.mean() + 1e-3)  # With few clips, the estimate is noisy.
    rows = np.column_stack([(features - mean) / std, np.ones(len(features))])
    penalty = np.diag([*[config.regularisation] * FEATURE_COUNT, 1.0])
    offsets, delta = prior.compute_logits(features), np.zeros(FEATURE_COUNT + 1)
    for _ in range(_NEWTON_STEP_COUNT):
        predicted = sigmoid((offsets + rows @ delta).astype(np.float32))
        gradient = rows.T @ (weights * (predicted - targets)) + penalty @ delta
        hessian = (rows.T * (weights * predicted * (1 - predicted))) @ rows + penalty
        step = np.linalg.solve(hessian, gradient)
        max_change = np.abs(rows @ step).max()
        delta -= step / max(1.0, max_change / 3)  # A full step overshoots a confident prior.
        if max_change < 1e-3:
            break
    weight = (delta[:-1] / std).astype(np.float32)
    return VerifierHead(prior.weight + weight, prior.bias + float(delta[-1] - weight @ mean))


def _lower_fusion_bias(
    fusion: Fusion, scores: Sequence[HeldOutScore], threshold: float, false_alarm_rate: float
) -> Fusion:
    """Return `fusion` with a bias at which `false_alarm_rate` of calm `scores` reach `threshold`.

    The bias never rises, because easy calm clips do not show that a higher one is safe.
    """
    calm_scores = [row.score for row in scores if row.label == "calm"]
    if len(calm_scores) < MIN_CALM_CLIP_COUNT:
        return fusion
    required_threshold = find_lowest_threshold(calm_scores, false_alarm_rate)
    excess = compute_logit(required_threshold) - compute_logit(threshold)
    return replace(fusion, bias=round(fusion.bias - max(excess, 0.0), 4))


def _has_both_labels(segments: Sequence[EncodedSegment]) -> bool:
    return len({segment.is_fight for segment in segments}) == 2


def _cross_validate_head(
    segments: Sequence[EncodedSegment],
    prior: VerifierHead,
    config: VerifierTrainingConfig,
    fold_count: int,
    seed: int,
) -> list[tuple[EncodedSegment, VerifierHead]]:
    """Pair each segment with a head that was not fitted to its group, where there can be one."""
    labels = [segment.is_fight for segment in segments]
    groups = [segment.clip.group or str(segment.clip.path) for segment in segments]
    fold_count = min(fold_count, len(set(groups)), max(map(labels.count, (True, False))))
    if fold_count < 2:
        return []
    held_out = []
    for training_indices, held_out_indices in assign_folds(labels, groups, fold_count, seed):
        training = [segments[index] for index in training_indices]
        if _has_both_labels(training):
            head = fit_head(training, prior, config)
            held_out += [(segments[index], head) for index in held_out_indices]
    return held_out


def _score_segments(
    held_out: Sequence[tuple[EncodedSegment, VerifierHead]], fusion: Fusion, threshold: float
) -> list[HeldOutScore]:
    candidate_score, scores = shift_score(threshold, fusion.candidate_offset), []
    for segment, head in held_out:
        logits = head.compute_logits(segment.features[: len(segment.detector_scores)]).tolist()
        score = max(
            shift_score(
                detector_score,
                fusion.compute_offset(logit)
                if detector_score >= candidate_score
                else fusion.unverified_offset,
            )
            for detector_score, logit in zip(segment.detector_scores, logits, strict=True)
        )
        label = "fight" if segment.is_fight else "calm"
        scores.append(
            HeldOutScore(segment.clip.path.name, label, segment.clip.group, "fold", score)
        )
    return scores
