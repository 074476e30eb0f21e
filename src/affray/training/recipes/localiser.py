"""The `localiser-paper` recipe, which trains the two-branch localiser on annotated video."""

import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import Any

import lightning
import torch
from torch import Tensor

from affray.datasets.box_discovery import describe_videos
from affray.errors import AffrayError
from affray.inference.model_card import InputSpec, ModelCard
from affray.models.config import LocaliserConfig, check_field
from affray.models.factory import create_network
from affray.models.i3d import PRETRAINED_NAME
from affray.models.localiser import Localiser
from affray.training.config import NetworkRecipe, TrainingConfig
from affray.training.data.box_clips import (
    AnnotatedClip,
    list_class_names,
    load_annotated_training_clips,
    summarise_annotated_clips,
)
from affray.training.data.localiser_dataset import (
    LocaliserAugmentation,
    LocaliserBatch,
    LocaliserDataset,
)
from affray.training.data.splits import split_validation_clips
from affray.training.export import build_card, save_model
from affray.training.losses.boxes import compute_box_loss
from affray.training.recipes.base import NetworkRun, register_recipe
from affray.training.task import TrainingTask
from affray.utils.filesystem import write_atomically

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class LocaliserTrainingConfig(TrainingConfig):
    validation: float = 0.1
    """The fraction of the groups that selects the best epoch. With 0, the last epoch is kept."""
    flip: bool = True
    scale: float = 0.2
    """The maximum displacement of each edge of the frame, as a fraction of the frame's size."""
    colour: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        check_field(self, "validation", 0 <= self.validation <= 0.5, "0 to 0.5")
        check_field(self, "scale", 0 <= self.scale <= 0.4, "0 to 0.4")


@dataclass(frozen=True)
class LocaliserRecipe(NetworkRecipe):
    training: LocaliserTrainingConfig
    architecture: LocaliserConfig

    def __post_init__(self) -> None:
        if self.input.preprocessing != "rgb" or self.input.gray_weights:
            raise AffrayError("The localiser takes RGB. Omit preprocessing and gray_weights.")
        if self.input.zoom:
            raise AffrayError("The localiser does not support zoom=true. Omit that option.")


LOCALISER_RECIPE = LocaliserRecipe(
    "localiser-paper",
    architecture=LocaliserConfig(),
    input=InputSpec(224, 224, 15.0, 5, "rgb", max_stretch=4.0, gray_weights=None),
    training=LocaliserTrainingConfig(
        epochs=20,
        batch_size=8,
        learning_rate=5e-4,
        weight_decay=0.05,
        optimiser="adamw",
        schedule="one-cycle",
    ),
)


@dataclass(frozen=True)
class LocaliserTask(TrainingTask[AnnotatedClip, LocaliserRecipe]):
    validation_clips: Sequence[AnnotatedClip] = ()
    initial_classes: Sequence[str] = ()
    """The classes of `initial_weights_path`."""

    @property
    def losses_path(self) -> Path:
        """The JSON file that receives each epoch's losses, and the number of the kept epoch."""
        return self.directory / "losses.json"

    def create_dataset(self) -> LocaliserDataset:
        config = self.recipe.training
        augmentation = LocaliserAugmentation(self.seed, config.scale, config.flip, config.colour)
        return LocaliserDataset(self.clips, self.recipe, augmentation)

    def create_network(self, *, pretrained: bool) -> Localiser:
        network: Localiser = create_network(
            self.recipe.architecture,
            self.read_initial_weights(),
            class_count=len(self.initial_classes or self.recipe.classes),
            pretrained=pretrained,
        )
        if self.initial_classes:
            index_by_class = {name: index for index, name in enumerate(self.initial_classes)}
            network.head.remap_classes([index_by_class.get(name) for name in self.recipe.classes])
        network.motion.to(memory_format=torch.channels_last_3d)
        return network

    def compute_loss(self, network: Localiser, batch: LocaliserBatch) -> Tensor:
        predictions = network(batch.groups).box_predictions
        return compute_box_loss(predictions, batch.boxes, batch.classes).total

    def create_callbacks(self) -> list[lightning.Callback]:
        return [_BestEpochCallback(self)]


class _BestEpochCallback(lightning.Callback):
    """Logs each epoch's losses, and finally restores the weights with the lowest validation loss.

    Lightning's validation loop does not fit: a run is a single Lightning epoch, and with several
    devices the recipe's epochs do not end at a fixed interval of steps.
    """

    def __init__(self, task: LocaliserTask) -> None:
        self._task, self._batches_per_epoch = task, task.create_dataset().batches_per_epoch
        self._validation_batches = LocaliserDataset(task.validation_clips, task.recipe, None)
        self._state: dict[str, Any] = {"step_losses": [], "losses": [], "best_weights": None}

    def state_dict(self) -> dict[str, Any]:
        return self._state

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self._state = state_dict

    def on_train_batch_end(self, trainer: Any, module: Any, outputs: Any, *_: Any) -> None:
        self._state["step_losses"].append(outputs["loss"].item())
        batch_count = trainer.global_step * self._task.recipe.training.devices
        is_epoch_end = batch_count // self._batches_per_epoch > len(self._state["losses"])
        if is_epoch_end and trainer.is_global_zero:
            self._record_epoch(module.network)

    def on_train_end(self, trainer: Any, module: Any) -> None:
        if not trainer.is_global_zero:
            return
        if self._state["best_weights"] is not None:
            module.network.load_state_dict(self._state["best_weights"])
            log.info("%s: keeping epoch %d", self._task.name, self._state["kept_epoch"])
        record = {key: self._state[key] for key in ("losses", "kept_epoch")}
        write_atomically(self._task.losses_path, json.dumps(record).encode())

    def _record_epoch(self, network: Localiser) -> None:
        state = self._state
        training_loss, state["step_losses"] = fmean(state["step_losses"]), []
        epoch, validation_loss, message = len(state["losses"]) + 1, None, "no validation"
        if self._task.validation_clips:
            validation_loss = self._compute_validation_loss(network)
            message = f"validation loss {validation_loss:.4f}"
            if all(validation_loss < earlier["validation"] for earlier in state["losses"]):
                state["best_weights"] = {
                    name: tensor.to("cpu", copy=True)
                    for name, tensor in network.state_dict().items()
                }
                state["kept_epoch"], message = epoch, f"{message}, the best so far"
        else:
            state["kept_epoch"] = epoch
        state["losses"].append({"training": training_loss, "validation": validation_loss})
        log.info(
            "%s, epoch %d: training loss %.4f, %s", self._task.name, epoch, training_loss, message
        )

    @torch.no_grad()
    def _compute_validation_loss(self, network: Localiser) -> float:
        network.eval()
        losses, batch_sizes = [], []
        for step in range(len(self._validation_batches)):
            tensors = self._validation_batches[step]
            batch = LocaliserBatch(*(tensor.to(self._task.device) for tensor in tensors))
            losses.append(self._task.compute_loss(network, batch).item())
            batch_sizes.append(len(batch.groups))
        network.train()
        return fmean(losses, batch_sizes)


@register_recipe
class LocaliserRun(NetworkRun[LocaliserRecipe, list[AnnotatedClip]]):
    name = LOCALISER_RECIPE.name

    def resolve_recipe(self) -> LocaliserRecipe:
        return self.apply_request(LOCALISER_RECIPE)

    def load_dataset(self) -> list[AnnotatedClip]:
        request = self.request
        return load_annotated_training_clips(request.data, self.recipe, request.cache_directory)

    def describe_inputs(self) -> dict[str, Any]:
        _, validation_clips = self._split_clips()
        return {
            "start": self._describe_initial_weights(),
            "data": summarise_annotated_clips(self.dataset),
            "validation_videos": [clip.video.path.name for clip in validation_clips],
        }

    def create_tasks(self, work_directory: Path) -> list[LocaliserTask]:
        training_clips, validation_clips = self._split_clips()
        if validation_clips:
            log.info("Validating on %s", describe_videos([clip.video for clip in validation_clips]))
        elif self.recipe.training.validation:
            log.warning("There are too few groups to validate on, so the last epoch is kept.")
        log.info("Starting from %s", self._describe_initial_weights())
        task = replace(
            self.create_task(LocaliserTask, "model", training_clips, work_directory / "model"),
            recipe=replace(self.recipe, classes=list_class_names(self.dataset)),
            validation_clips=validation_clips,
            initial_classes=self.request.base.card.classes if self.request.base else (),
        )
        return [task]

    def write_model(
        self,
        directory: Path,
        tasks: Sequence[LocaliserTask],
        task_weights: Sequence[bytes],
        record: dict[str, Any],
    ) -> ModelCard:
        (task,), (weights,) = tasks, task_weights
        record = record | json.loads(task.losses_path.read_bytes())
        card = build_card(weights, task.recipe, self.initial_threshold, record)
        save_model(directory, weights, task.recipe, card)
        return card

    def _split_clips(self) -> tuple[list[AnnotatedClip], list[AnnotatedClip]]:
        fraction = self.recipe.training.validation
        return split_validation_clips(self.dataset, fraction, self.request.seed)

    def _describe_initial_weights(self) -> str:
        if base := self.request.base:
            added = ", ".join(sorted({*list_class_names(self.dataset)} - {*base.card.classes}))
            return base.card.name + (f", with new outputs for {added}" if added else "")
        if self.recipe.training.pretrained and self.recipe.architecture.is_full_width:
            return f"{PRETRAINED_NAME}, inflated, for I3D, and random weights for the rest"
        return "random weights"
