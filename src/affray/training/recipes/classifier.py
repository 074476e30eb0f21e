"""The `default` and `paper` recipes, which train a classifier on labelled clips."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import torch
from torch import Tensor, nn

from affray.datasets.clip_discovery import find_clips
from affray.errors import AffrayError
from affray.inference.model_card import InputSpec, ModelCard
from affray.inference.model_directory import (
    FEATURES_FILE,
    HELD_OUT_SCORES_FILE,
    ModelDirectory,
)
from affray.layers.tsm import TemporalShift
from affray.models.classifier import Classifier
from affray.models.config import ClassifierConfig
from affray.models.factory import create_network
from affray.training.config import ClassifierRecipe, ClassifierTrainingConfig
from affray.training.data.cache import CachedClip, load_training_clips, summarise_cached_clips
from affray.training.data.datasets import ClassifierBatch, ClassifierDataset
from affray.training.data.splits import DataSplit, plan_splits, split_train_validation
from affray.training.embeddings import build_replay_set
from affray.training.export import build_card, load_weights, save_model
from affray.training.losses.classification import compute_classification_loss
from affray.training.recipes.base import NetworkRun, inherit_architecture, register_recipe
from affray.training.task import TrainingTask
from affray.training.validation import (
    DEFAULT_THRESHOLD,
    HeldOutScore,
    choose_threshold,
    score_clips,
    serialize_scores,
    summarise_scores,
)
from affray.training.weight_averaging import average_weights

PAPER_RECIPE = ClassifierRecipe(
    "paper",
    architecture=ClassifierConfig(),
    input=InputSpec(224, 224, 7.5, 5, "gray", max_stretch=4.0, gray_weights=(0.30, 0.59, 0.11)),
    training=ClassifierTrainingConfig(
        epochs=120,
        batch_size=8,
        learning_rate=5e-5,
        weight_decay=0.01,
        optimiser="adam",
        schedule="constant",
        augmentation="paper",
    ),
)

DEFAULT_RECIPE = ClassifierRecipe(
    "default",
    architecture=ClassifierConfig(
        blocks=11,
        causal=True,
        ltma_blocks=(6, 9),
        drop_connect=0.0,
        rescale=True,
        tsm_blocks=(7, 10),
        head_width=256,
        sharpness=3.0,
        auxiliary="none",
    ),
    input=InputSpec(224, 128, 7.5, 5, "differences", max_stretch=1.4, gray_weights=None),
    training=ClassifierTrainingConfig(
        epochs=36,
        batch_size=8,
        learning_rate=7e-4,
        weight_decay=0.05,
        optimiser="adamw",
        schedule="one-cycle",
        augmentation="scenes",
        label_smoothing=0.1,
        frozen_blocks=5,
        average_folds=True,
        false_alarms=0.05,
    ),
)


class ClassifierTask(TrainingTask[CachedClip, ClassifierRecipe]):
    def create_dataset(self) -> ClassifierDataset:
        return ClassifierDataset(self.clips, self.recipe, self.seed)

    def create_network(self, *, pretrained: bool) -> Classifier:
        network: Classifier = create_network(
            self.recipe.architecture, self.read_initial_weights(), pretrained=pretrained
        )
        for layer in network.modules():
            if isinstance(layer, nn.BatchNorm2d | TemporalShift):
                layer.register_forward_hook(_enforce_channels_last)
            if isinstance(layer, nn.SiLU):
                layer.inplace = False  # Autograd would first copy the input, for the gradient.
        return network.to(memory_format=torch.channels_last)

    def get_frozen_layers(self, network: Classifier) -> list[nn.Module]:
        early_layers = get_early_layers(network, self.recipe.training.frozen_blocks)
        return [*early_layers, network.locator] if network.locator else early_layers

    def compute_loss(self, network: Classifier, batch: ClassifierBatch) -> Tensor:
        return compute_classification_loss(network(batch.groups), batch, self.recipe)


class _ClassifierData(NamedTuple):
    training: list[CachedClip]
    validation: list[CachedClip]
    splits: list[DataSplit]


class _ClassifierRun(NetworkRun[ClassifierRecipe, _ClassifierData]):
    supports_folds = True
    defaults: ClassVar[ClassifierRecipe]
    fine_tuning_options: ClassVar[Mapping[str, Any]] = {}

    def resolve_recipe(self) -> ClassifierRecipe:
        for option, recipe_name in (("box_width", "boxes"), ("inner_widths", "slim")):
            if option in self.request.options:
                raise AffrayError(
                    f"The {self.name} recipe cannot set {option}. Train the model without it, "
                    f"and then use --recipe {recipe_name}."
                )
        return self.apply_request(self.defaults, self.fine_tuning_options)

    def load_dataset(self) -> _ClassifierData:
        request = self.request
        clips = load_training_clips(find_clips(request.data), self.recipe, request.cache_directory)
        training, validation = split_train_validation(clips)
        splits = plan_splits(training, self.recipe, request.fold_count, request.seed)
        return _ClassifierData(training, validation, splits)

    def describe_inputs(self) -> dict[str, Any]:
        summary = summarise_cached_clips(self.dataset.training)
        return {"folds": self.request.fold_count, "data": summary}

    def create_tasks(self, work_directory: Path) -> list[ClassifierTask]:
        return [
            self.create_task(
                ClassifierTask, split.name, split.training, work_directory / split.name
            )
            for split in self.dataset.splits
        ]

    def write_model(
        self,
        directory: Path,
        tasks: Sequence[ClassifierTask],
        task_weights: Sequence[bytes],
        record: dict[str, Any],
    ) -> ModelCard:
        recipe, device = self.recipe, self.request.device
        scores = self._score_held_out_clips(task_weights)
        # Measured at DEFAULT_THRESHOLD, because the model's threshold is fitted to these clips.
        summary = summarise_scores("Held out", scores, DEFAULT_THRESHOLD) if scores else None
        threshold = choose_threshold(scores, recipe.training.false_alarms, self.initial_threshold)
        averaged_weights = None
        if self.request.fold_count and recipe.training.average_folds:
            averaged_weights = average_weights(task_weights, tasks[-1])
        weights = averaged_weights or task_weights[-1]
        record = record | {"held_out": summary, "averaged": averaged_weights is not None}
        if validation_clips := self.dataset.validation:
            validation_scores = score_clips(validation_clips, weights, recipe, "model", device)
            record["val"] = summarise_scores("val", validation_scores, threshold)
        files = {HELD_OUT_SCORES_FILE: serialize_scores(scores)}
        if recipe.architecture.causal:
            network = load_weights(weights, recipe).to(device)
            files[FEATURES_FILE] = build_replay_set(self.dataset.training, network)
        card = build_card(weights, recipe, threshold, record)
        save_model(directory, weights, recipe, card, files)
        return card

    def _score_held_out_clips(self, task_weights: Sequence[bytes]) -> list[HeldOutScore]:
        scores: list[HeldOutScore] = []
        for split, weights in zip(self.dataset.splits, task_weights, strict=True):
            if split.held_out:
                split_scores = score_clips(
                    split.held_out, weights, self.recipe, split.name, self.request.device
                )
                if self.request.fold_count:
                    summarise_scores(split.name, split_scores, DEFAULT_THRESHOLD)
                scores += split_scores
        return scores


@register_recipe
class DefaultRun(_ClassifierRun):
    name = DEFAULT_RECIPE.name
    defaults = DEFAULT_RECIPE
    fine_tuning_options: ClassVar[Mapping[str, Any]] = {"epochs": 8, "learning_rate": 1e-4}


@register_recipe
class PaperRun(_ClassifierRun):
    name = PAPER_RECIPE.name
    defaults = PAPER_RECIPE


def require_default_model(base: ModelDirectory | None, recipe_name: str) -> ModelDirectory:
    """Return `base`. Recipe `recipe_name` requires it to be a model of the default recipe."""
    if base is None or base.card.training.get("recipe") != DEFAULT_RECIPE.name:
        raise AffrayError(
            f"The {recipe_name} recipe requires --from, with a model of the default recipe."
        )
    return base


def derive_recipe(base: ModelDirectory, **training_changes: Any) -> ClassifierRecipe:
    """Return the default recipe for the model `base`, with `training_changes` and no averaging."""
    training = replace(DEFAULT_RECIPE.training, average_folds=False, **training_changes)
    return replace(inherit_architecture(DEFAULT_RECIPE, base), training=training)


def require_same_architecture(
    recipe: ClassifierRecipe, reference: ClassifierRecipe, recipe_name: str
) -> None:
    """Require the layers, input and augmentation of `reference`. Only `zoom` may differ."""
    actual, expected = (
        vars(value.architecture) | vars(value.input) | {"augmentation": value.training.augmentation}
        for value in (recipe, reference)
    )
    for name in expected:
        if name != "zoom" and actual[name] != expected[name]:
            raise AffrayError(
                f"The {recipe_name} recipe keeps the layers, input and augmentation of its model, "
                f"so {name} must be {expected[name]}, got {actual[name]}."
            )


def get_early_layers(network: Classifier, block_count: int) -> list[nn.Module]:
    """Return the stem and the first `block_count` blocks, or nothing if `block_count` is 0."""
    return [network.stem, *network.blocks[:block_count]] if block_count else []


def _enforce_channels_last(layer: nn.Module, inputs: object, output: Tensor) -> Tensor:
    """Slices and means give gradients of another layout, and mixed layouts are slow on the CPU."""
    to_channels_last = partial(Tensor.contiguous, memory_format=torch.channels_last)
    output = to_channels_last(output)
    if output.requires_grad:
        output.register_hook(to_channels_last)
    return output
