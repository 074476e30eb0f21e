"""Fitting a `SiteMemory` to verdicts, by kernel logistic regression on frozen embeddings."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from affray.detection.incidents import RELEASE_RATIO
from affray.layers.site_memory import SHARPNESS, SiteMemory
from affray.training.embeddings import WindowEmbeddings, concatenate_embeddings

_MAX_FALSE_ALARM_KEY_COUNT = 3
"""All peaks of a false alarm are negatives. In a fight, only the highest is a known positive."""
_MAX_ANCHOR_COUNT = 4
_MIN_WINDOW_DISTANCE_SECONDS = 2.0
"""Windows at this distance have no frame in common."""
_ANCHOR_WEIGHT = 0.5
_MAX_CLASS_WEIGHT = 3.0
_PRIOR_VARIANCE = 8.0
"""The variance of a logit's shift."""
_NEWTON_STEP_COUNT = 12


@dataclass(frozen=True)
class VerdictSample:
    """The embedded clip of one reviewed incident."""

    windows: WindowEmbeddings
    is_reviewed: Tensor
    """[W] Whether the verdict applies to each window."""
    is_fight: bool
    threshold: float
    group: str
    """Samples of one group are correlated, so cross-validation assigns them to one fold."""

    def compute_score(self, memory: SiteMemory | None = None) -> float:
        """Return the highest score of the reviewed windows, with `memory` if it is given."""
        reviewed_windows = self.windows.select_rows(self.is_reviewed)
        return float(compute_window_scores(reviewed_windows, memory).max())

    def is_detected(self, memory: SiteMemory | None = None) -> bool:
        return self.compute_score(memory) >= self.threshold


def compute_window_scores(windows: WindowEmbeddings, memory: SiteMemory | None) -> Tensor:
    shift = memory(windows.embeddings).mean(1) if memory else 0
    return (windows.logits + shift).sigmoid()


def fit_memory(samples: Sequence[VerdictSample], replay_set: WindowEmbeddings) -> SiteMemory:
    """Return a memory that moves each of `samples` to its verdict's side of its threshold.

    The anchors, which are `replay_set` and the calm windows of `samples`, keep their scores.
    """
    sample_keys, sample_anchors = zip(*map(_select_windows, samples), strict=True)
    keys = concatenate_embeddings(sample_keys)
    anchors = concatenate_embeddings([*sample_anchors, replay_set])
    memory = _create_memory(keys, replay_set)
    key_counts = [len(windows.times) for windows in sample_keys]

    def repeat_per_key(sample_values: Sequence[float]) -> Tensor:
        return torch.tensor(sample_values).repeat_interleave(torch.tensor(key_counts))

    labels = [sample.is_fight for sample in samples]
    class_weights = {
        label: min(len(samples) / 2 / labels.count(label), _MAX_CLASS_WEIGHT) for label in labels
    }
    key_weights = repeat_per_key(
        [class_weights[label] / count for label, count in zip(labels, key_counts, strict=True)]
    )
    threshold_logits = repeat_per_key([sample.threshold for sample in samples]).logit(1e-3)
    kernel = (SHARPNESS * (memory.keys @ memory.keys.T - 1)).exp()
    embeddings = torch.cat([keys.embeddings, anchors.embeddings])
    memory.values = _solve_logistic_regression(
        features=memory.compute_similarity(embeddings).mean(1),
        offsets=torch.cat([keys.logits - threshold_logits, anchors.logits]),
        targets=torch.cat([repeat_per_key(list(map(float, labels))), anchors.logits.sigmoid()]),
        weights=torch.cat([key_weights, torch.full_like(anchors.logits, _ANCHOR_WEIGHT)]),
        prior_precision=(kernel + 0.01 * torch.eye(len(kernel))) / _PRIOR_VARIANCE,
    )
    return memory


def _select_windows(sample: VerdictSample) -> tuple[WindowEmbeddings, WindowEmbeddings]:
    """Return the windows of `sample` that become keys, and the calm ones that become anchors."""
    windows = sample.windows
    times, scores = windows.times.tolist(), windows.logits.sigmoid().tolist()
    ranked_indices = sorted(range(len(times)), key=lambda index: -scores[index])
    release_threshold = RELEASE_RATIO * sample.threshold
    max_key_count = 1 if sample.is_fight else _MAX_FALSE_ALARM_KEY_COUNT
    key_indices: list[int] = []
    anchor_indices: list[int] = []

    def is_disjoint(index: int) -> bool:
        distances = (abs(times[index] - times[other]) for other in key_indices + anchor_indices)
        return all(distance >= _MIN_WINDOW_DISTANCE_SECONDS for distance in distances)

    for index in ranked_indices:
        is_eligible = sample.is_reviewed[index] and len(key_indices) < max_key_count
        is_peak = not key_indices or scores[index] >= release_threshold
        if is_eligible and is_peak and is_disjoint(index):
            key_indices.append(index)
    for index in reversed(ranked_indices):
        is_calm = scores[index] < release_threshold
        if len(anchor_indices) < _MAX_ANCHOR_COUNT and is_calm and is_disjoint(index):
            anchor_indices.append(index)
    return windows.select_rows(key_indices), windows.select_rows(anchor_indices)


def _create_memory(keys: WindowEmbeddings, replay_set: WindowEmbeddings) -> SiteMemory:
    """Return a memory of `keys` whose values are zero, with whitening fitted to `replay_set`.

    Without whitening, the similarity of two embeddings would reflect only the amount of motion.
    """
    replay_embeddings = replay_set.embeddings.flatten(0, 1)
    memory = SiteMemory(replay_embeddings.shape[1], len(keys.times))
    eigenvalues, eigenvectors = torch.linalg.eigh(replay_embeddings.T.cov())
    scales = (eigenvalues.clamp(min=0) / eigenvalues.mean() + 0.1).rsqrt()
    memory.centre = replay_embeddings.mean(0)
    memory.whitening = (eigenvectors * scales).contiguous()
    whitened = memory.whiten_embeddings(keys.embeddings)
    memory.keys = torch.nn.functional.normalize(whitened.mean(1), dim=-1)
    memory.near = (whitened * memory.keys[:, None]).sum(-1).mean(1)
    return memory


def _solve_logistic_regression(
    features: Tensor, offsets: Tensor, targets: Tensor, weights: Tensor, prior_precision: Tensor
) -> Tensor:
    """Return the MAP coefficients of `sigmoid(offsets + features @ coefficients)`.

    Newton steps are damped, because a full step overshoots where the logits are saturated.
    """
    coefficients = torch.zeros(len(prior_precision))
    for _ in range(_NEWTON_STEP_COUNT):
        probabilities = (offsets + features @ coefficients).sigmoid()
        weighted_variances = weights * probabilities * (1 - probabilities)
        hessian = (features.T * weighted_variances) @ features + prior_precision
        residuals = weights * (probabilities - targets)
        gradient = features.T @ residuals + prior_precision @ coefficients
        step = torch.linalg.solve(hessian, gradient)
        coefficients = coefficients - step / max(1.0, float((features @ step).abs().max()) / 2)
    return coefficients
