"""Scoring the held-out clips after every epoch, since the paper does not say which it reports."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import lightning

from affray.training.data.cache import CachedClip
from affray.training.recipes.classifier import ClassifierTask
from affray.training.validation import compute_peak_scores
from affray.utils.filesystem import write_atomically

_MAX_SCORED_EPOCH_COUNT = 30
"""A longer run is scored at this many evenly spaced epochs, which bounds the cost."""


@dataclass(frozen=True)
class FoldTask(ClassifierTask):
    """The scores of `held_out` are only recorded. They never change the weights."""

    held_out: Sequence[CachedClip] = ()

    @property
    def epoch_scores_path(self) -> Path:
        return self.directory / "epoch-scores.json"

    def create_callbacks(self) -> list[lightning.Callback]:
        return [_EpochScoreCallback(self)]

    def read_epoch_scores(self) -> dict[int, list[float]]:
        """Return the score of each held-out clip, by epoch number from 1."""
        scores = json.loads(self.epoch_scores_path.read_bytes())
        return {int(epoch): clip_scores for epoch, clip_scores in scores.items()}


class _EpochScoreCallback(lightning.Callback):
    def __init__(self, task: FoldTask) -> None:
        self._task = task
        self._scores: dict[int, list[float]] = {}

    def state_dict(self) -> dict[str, Any]:
        return {"scores": self._scores}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self._scores = state_dict["scores"]

    def on_train_batch_end(self, trainer: Any, module: Any, *_: Any) -> None:
        task, epoch_count = self._task, self._task.recipe.training.epochs
        epoch = trainer.global_step * epoch_count // trainer.max_steps
        interval = math.ceil(epoch_count / _MAX_SCORED_EPOCH_COUNT)
        if epoch in self._scores or epoch % interval or epoch in (0, epoch_count):
            return
        network = module.network
        self._scores[epoch] = compute_peak_scores(
            task.held_out, network, task.recipe, module.device
        )
        network.train()

    def on_train_end(self, trainer: Any, module: Any) -> None:
        if trainer.is_global_zero:
            write_atomically(self._task.epoch_scores_path, json.dumps(self._scores).encode())
