"""The `slim` recipe, which distils a model of the default recipe into a pruned student."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from operator import gt
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from affray.datasets.clip_discovery import find_clips
from affray.errors import AffrayError
from affray.inference.model_card import ModelCard
from affray.inference.model_directory import FEATURES_FILE, HELD_OUT_SCORES_FILE
from affray.layers.temporal_state import TemporalState
from affray.models.classifier import Classifier, flatten_time_major
from affray.models.factory import create_network
from affray.training.config import ClassifierRecipe, apply_options
from affray.training.data.cache import CachedClip, load_training_clips, summarise_cached_clips
from affray.training.data.datasets import ClassifierBatch, ClassifierDataset
from affray.training.data.splits import DataSplit, plan_splits, split_train_validation
from affray.training.embeddings import build_replay_set
from affray.training.export import build_card, load_weights, save_model, serialize_weights
from affray.training.pruning import prune_channels, recalibrate_batch_norm
from affray.training.recipes.base import NetworkRun, register_recipe
from affray.training.recipes.classifier import (
    ClassifierTask,
    derive_recipe,
    require_default_model,
    require_same_architecture,
)
from affray.training.validation import (
    DEFAULT_THRESHOLD,
    choose_threshold,
    score_clips,
    serialize_scores,
    summarise_scores,
)

_DEFAULT_INNER_WIDTHS = (24, 48, 48, 64, 80, 112, 192, 192, 192, 256, 256)
"""These give a student that takes less than half of the teacher's CPU time."""
_PRUNING_SAMPLE_COUNT = 32
_RECALIBRATION_BATCH_COUNT = 40
_FIGHT_CELL_WEIGHT = 4.0
"""The extra loss weight of a cell that the teacher scores as a fight: those dominate pooling."""


class DistillationTask(ClassifierTask):
    """`initial_weights_path` is the teacher. The loss does not use the clips' labels.

    The heads are frozen, so the loss matches their input features as well as the activation map.
    """

    @cached_property
    def _teacher(self) -> Classifier:
        config = replace(self.recipe.architecture, inner_widths=())
        network: Classifier = create_network(config, self.read_initial_weights())
        return network.eval().requires_grad_(False).to(memory_format=torch.channels_last)

    def create_network(self, *, pretrained: bool) -> Classifier:
        sample_recipe = apply_options(self.recipe, {"batch_size": _PRUNING_SAMPLE_COUNT})
        groups = ClassifierDataset(self.clips, sample_recipe, self.seed + 1)[0].groups
        config = self.recipe.architecture
        student = Classifier(config)
        student.load_state_dict(prune_channels(self._teacher, config.inner_widths, groups))
        return student.to(memory_format=torch.channels_last)

    def get_frozen_layers(self, network: Classifier) -> list[nn.Module]:
        return [layer for layer in (network.head, network.locator) if layer]

    def compute_loss(self, network: Classifier, batch: ClassifierBatch) -> Tensor:
        # The statistics of a small batch would add noise to what has to be an exact match.
        network.eval()
        groups = flatten_time_major(batch.groups)
        student_features, teacher_features = (
            model.forward_features(groups, TemporalState(len(batch.groups)))[0]
            for model in (network, self._teacher.to(groups.device))
        )
        target_cells = network.head(teacher_features)
        cell_weights = 1 + _FIGHT_CELL_WEIGHT * target_cells.sigmoid()
        squared_errors = (student_features - teacher_features).square().mean(1)
        feature_losses = squared_errors / teacher_features.var()
        cell_losses = F.huber_loss(network.head(student_features), target_cells, reduction="none")
        loss: Tensor = (cell_weights * (feature_losses + 2 * cell_losses)).mean()
        return loss


@register_recipe
class DistillationRun(NetworkRun[ClassifierRecipe, tuple[list[CachedClip], DataSplit]]):
    """The student's scores differ from the teacher's, so held-out clips set its own threshold."""

    name = "slim"

    def resolve_recipe(self) -> ClassifierRecipe:
        self._base = require_default_model(self.request.base, self.name)
        inherited = derive_recipe(
            self._base, epochs=96, batch_size=4, learning_rate=3e-4, weight_decay=0.0
        )
        teacher_config = inherited.architecture
        if teacher_config.inner_widths:
            raise AffrayError(
                f"{self._base.card.name} is already pruned. Fine-tune it without --recipe slim."
            )
        defaults = {"inner_widths": _DEFAULT_INNER_WIDTHS[: teacher_config.blocks]}
        recipe = apply_options(inherited, {**defaults, **self.request.options})
        widths, teacher = recipe.architecture.inner_widths, Classifier(teacher_config)
        max_widths = [
            teacher.get_inner_layers(index)[0].out_channels
            for index in range(teacher_config.blocks)
        ]
        if len(widths) != len(max_widths) or any(map(gt, widths, max_widths)):
            raise AffrayError(
                f"inner_widths must be at most {','.join(map(str, max_widths))}, got {widths}."
            )
        reference = apply_options(inherited, {"inner_widths": widths})
        require_same_architecture(recipe, reference, self.name)
        return recipe

    def load_dataset(self) -> tuple[list[CachedClip], DataSplit]:
        """Return the clips of the train split, and their division into training and held-out."""
        request = self.request
        clips, _ = split_train_validation(
            load_training_clips(find_clips(request.data), self.recipe, request.cache_directory)
        )
        (split,) = plan_splits(clips, self.recipe, None, request.seed)
        return clips, split

    def describe_inputs(self) -> dict[str, Any]:
        clips, _ = self.dataset
        return {"data": summarise_cached_clips(clips)}

    def create_tasks(self, work_directory: Path) -> list[DistillationTask]:
        _, split = self.dataset
        directory = work_directory / "model"
        return [self.create_task(DistillationTask, "student", split.training, directory)]

    def write_model(
        self,
        directory: Path,
        tasks: Sequence[DistillationTask],
        task_weights: Sequence[bytes],
        record: dict[str, Any],
    ) -> ModelCard:
        (clips, split), recipe, device = self.dataset, self.recipe, self.request.device
        student, batches = load_weights(task_weights[0], recipe), tasks[0].create_dataset()
        recalibrate_batch_norm(
            student, (batches[step].groups for step in range(_RECALIBRATION_BATCH_COUNT))
        )
        weights = serialize_weights(student)
        scores = score_clips(split.held_out, weights, recipe, split.name, device)
        summary = summarise_scores("Held out", scores, DEFAULT_THRESHOLD) if scores else None
        threshold = choose_threshold(scores, recipe.training.false_alarms, self.initial_threshold)
        record = self._base.card.training | {"slim": record, "held_out": summary}
        card = build_card(weights, recipe, threshold, record)
        files = {
            FEATURES_FILE: build_replay_set(clips, load_weights(weights, recipe).to(device)),
            HELD_OUT_SCORES_FILE: serialize_scores(scores),
        }
        save_model(directory, weights, recipe, card, files)
        return card
