"""The `boxes` recipe, which trains a box head for a model of the default recipe."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from affray.errors import DatasetError
from affray.inference.model_card import ModelCard
from affray.inference.model_directory import FEATURES_FILE
from affray.models.classifier import Classifier, flatten_time_major
from affray.models.factory import create_network
from affray.training.config import ClassifierRecipe, apply_options
from affray.training.data.box_clips import (
    AnnotatedClip,
    list_class_names,
    load_annotated_training_clips,
    summarise_annotated_clips,
)
from affray.training.data.datasets import ClassifierBatch, ClassifierDataset
from affray.training.data.splits import require_both_classes
from affray.training.embeddings import build_replay_set
from affray.training.export import build_card, load_weights, read_training_records, save_model
from affray.training.losses.boxes import compute_box_loss
from affray.training.losses.classification import compute_classification_loss
from affray.training.recipes.base import NetworkRun, register_recipe
from affray.training.recipes.classifier import (
    derive_recipe,
    get_early_layers,
    require_default_model,
    require_same_architecture,
)
from affray.training.task import TrainingTask

_DEFAULT_BOX_WIDTH = 48


class BoxHeadTask(TrainingTask[AnnotatedClip, ClassifierRecipe]):
    """`initial_weights_path` is the classifier. If it has a box head, that is fine-tuned."""

    def create_dataset(self) -> ClassifierDataset:
        sources = [clip.source for clip in self.clips]
        return ClassifierDataset(sources, self.recipe, self.seed, self.clips)

    def create_network(self, *, pretrained: bool) -> Classifier:
        network: Classifier = create_network(
            self.recipe.architecture, self.read_initial_weights(), strict=False
        )
        return network.to(memory_format=torch.channels_last)

    def get_frozen_layers(self, network: Classifier) -> list[nn.Module]:
        if self.recipe.training.joint:
            return get_early_layers(network, self.recipe.training.frozen_blocks)
        return [layer for layer in network.children() if layer is not network.locator]

    def compute_loss(self, network: Classifier, batch: ClassifierBatch) -> Tensor:
        output = network(batch.groups)
        targets = map(flatten_time_major, (batch.boxes, batch.classes))
        loss = compute_box_loss(output.box_predictions, *targets).total
        if self.recipe.training.joint:
            return loss + compute_classification_loss(output, batch, self.recipe)
        return loss


@register_recipe
class BoxHeadRun(NetworkRun[ClassifierRecipe, list[AnnotatedClip]]):
    """The classifier is frozen unless `joint` is set, and the model keeps its threshold."""

    name = "boxes"

    def resolve_recipe(self) -> ClassifierRecipe:
        self._base = require_default_model(self.request.base, self.name)
        inherited = derive_recipe(self._base, epochs=40, learning_rate=4e-3, false_alarms=None)
        existing_width = inherited.architecture.box_width
        defaults = {"box_width": existing_width or _DEFAULT_BOX_WIDTH}
        recipe = apply_options(inherited, {**defaults, **self.request.options})
        width = existing_width or recipe.architecture.box_width or _DEFAULT_BOX_WIDTH
        require_same_architecture(recipe, apply_options(inherited, {"box_width": width}), self.name)
        return recipe

    def load_dataset(self) -> list[AnnotatedClip]:
        request = self.request
        clips = load_annotated_training_clips(request.data, self.recipe, request.cache_directory)
        if self.recipe.training.joint:
            require_both_classes([clip.source for clip in clips])
        if len(class_names := list_class_names(clips)) > 1:
            raise DatasetError(
                f"The boxes recipe has one class, but {request.data} has {', '.join(class_names)}. "
                "Keep only the tracks of fights, or use --recipe localiser-paper."
            )
        return clips

    def describe_inputs(self) -> dict[str, Any]:
        return {"data": summarise_annotated_clips(self.dataset)}

    def create_tasks(self, work_directory: Path) -> list[BoxHeadTask]:
        return [self.create_task(BoxHeadTask, "box head", self.dataset, work_directory / "model")]

    def write_model(
        self,
        directory: Path,
        tasks: Sequence[BoxHeadTask],
        task_weights: Sequence[bytes],
        record: dict[str, Any],
    ) -> ModelCard:
        (weights,), base_record = task_weights, self._base.card.training
        entries: dict[str, Any]
        if self.recipe.training.joint:
            # The classifier has changed, so its held-out scores and embeddings are stale.
            entries = {"joint": [*base_record.get("joint", ()), record], "held_out": None}
            network = load_weights(weights, self.recipe).to(self.request.device)
            sources = [clip.source for clip in self.dataset]
            files = {FEATURES_FILE: build_replay_set(sources, network)}
        else:
            entries, files = {"boxes": record}, read_training_records(self._base)
        card = build_card(weights, self.recipe, self.initial_threshold, base_record | entries)
        save_model(directory, weights, self.recipe, card, files)
        return card
