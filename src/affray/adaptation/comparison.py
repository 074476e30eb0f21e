"""Cross-validated comparison of a site model with its base model."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from affray.adaptation.memory_fit import VerdictSample, compute_window_scores, fit_memory
from affray.training.embeddings import WindowEmbeddings

_MAX_FOLD_COUNT = 5
_MAX_LOST_FIGHT_RATIO = 0.05
"""A fraction of the fights that the base model detects."""
_MIN_CORRECTED_ERROR_RATIO = 0.1
"""A fraction of the base model's errors."""
_MIN_CORRECTED_ERROR_COUNT = 2


@dataclass(frozen=True)
class DetectionCounts:
    """The number of samples (`of`), and how many the `old` and the `new` model detect."""

    of: int
    old: int
    new: int


@dataclass(frozen=True)
class ModelComparison:
    false_alarms: DetectionCounts
    fights: DetectionCounts
    training_fights: DetectionCounts

    @property
    def objection(self) -> str | None:
        """The reason not to recommend the new model, or None if it is recommended."""
        false_alarms, fights = self.false_alarms, self.fights
        for counts in (fights, self.training_fights):
            if counts.new < (1 - _MAX_LOST_FIGHT_RATIO) * counts.old:
                return "it finds fewer fights"
        old_error_count = false_alarms.old + fights.of - fights.old
        new_error_count = false_alarms.new + fights.of - fights.new
        min_decrease = max(_MIN_CORRECTED_ERROR_COUNT, _MIN_CORRECTED_ERROR_RATIO * old_error_count)
        if old_error_count - new_error_count < min_decrease:
            return "it is not clearly better"
        return None


def compare_models(
    samples: Sequence[VerdictSample],
    replay_set: WindowEmbeddings,
    is_replay_fight: Tensor,
    threshold: float,
) -> ModelComparison:
    """Hold out each of `samples` and each fight of `replay_set` once, by grouped k-fold.

    `samples` must contain at least two groups. `threshold` applies only to `replay_set`.
    """
    groups = list(dict.fromkeys(sample.group for sample in samples))
    fold_count = min(_MAX_FOLD_COUNT, len(groups))
    fold_by_group = {group: index % fold_count for index, group in enumerate(groups)}
    # Each list holds pairs of whether the old and the new model detect a held-out sample.
    false_alarm_pairs: list[Sequence[bool]] = []
    fight_pairs: list[Sequence[bool]] = []
    replay_pairs: list[Sequence[bool]] = []
    for fold in range(fold_count):
        is_held_out = torch.arange(len(is_replay_fight)) % fold_count == fold
        training_samples = [sample for sample in samples if fold_by_group[sample.group] != fold]
        memories = None, fit_memory(training_samples, replay_set.select_rows(~is_held_out))
        for sample in samples:
            if fold_by_group[sample.group] == fold:
                pair = [sample.is_detected(memory) for memory in memories]
                (fight_pairs if sample.is_fight else false_alarm_pairs).append(pair)
        held_out_fights = replay_set.select_rows(is_held_out & is_replay_fight)
        scores = [compute_window_scores(held_out_fights, memory) for memory in memories]
        replay_pairs += (torch.stack(scores, 1) >= threshold).tolist()
    return ModelComparison(*map(_count_detections, (false_alarm_pairs, fight_pairs, replay_pairs)))


def _count_detections(pairs: Sequence[Sequence[bool]]) -> DetectionCounts:
    return DetectionCounts(len(pairs), sum(old for old, _ in pairs), sum(new for _, new in pairs))
