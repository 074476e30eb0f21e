"""The interface between a recipe and the training loop."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import lightning
import torch
from torch import Tensor, nn

from affray.training.config import NetworkRecipeT

ClipT = TypeVar("ClipT")


@dataclass(frozen=True)
class TrainingTask(ABC, Generic[ClipT, NetworkRecipeT]):
    """Training one network on one list of clips. It is pickled for worker processes."""

    name: str
    clips: Sequence[ClipT]
    recipe: NetworkRecipeT
    seed: int
    device: torch.device
    directory: Path
    """The directory of the task's checkpoint and final weights."""
    initial_weights_path: Path | None = None

    @abstractmethod
    def create_dataset(self) -> Any:
        """Return a dataset with one batch for each step, determined by `seed` and the step."""

    @abstractmethod
    def create_network(self, *, pretrained: bool) -> nn.Module:
        """Return the initial network. If `pretrained`, it starts from ImageNet weights."""

    @abstractmethod
    def compute_loss(self, network: Any, batch: Any) -> Tensor: ...

    def get_frozen_layers(self, network: Any) -> list[nn.Module]:
        return []

    def create_callbacks(self) -> list[lightning.Callback]:
        return []

    def read_initial_weights(self) -> bytes | None:
        return self.initial_weights_path.read_bytes() if self.initial_weights_path else None
