"""The interface of a recipe, and the registry behind `affray train --recipe`.

To add a recipe, add a module to this package with a `RecipeRun` subclass that is decorated with
`register_recipe`, and name it in the help text of `--recipe`.
"""

import os
import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import torch

from affray.errors import AffrayError
from affray.inference.backends.torch import load_network
from affray.inference.model_card import ModelCard
from affray.inference.model_directory import ModelDirectory
from affray.inference.verifier import VerifierCard
from affray.training import recipes
from affray.training.config import NetworkRecipeT, RecipeT, apply_options
from affray.training.task import TrainingTask
from affray.training.validation import DEFAULT_THRESHOLD

Card = ModelCard | VerifierCard
DatasetT = TypeVar("DatasetT")
TaskT = TypeVar("TaskT", bound=TrainingTask[Any, Any])


@dataclass(frozen=True)
class TrainingRequest:
    """The validated arguments of `affray.train`."""

    data: str | os.PathLike[str]
    base: ModelDirectory | None = None
    """The model of `start_from`."""
    options: Mapping[str, Any] = field(default_factory=dict)
    fold_count: int | None = None
    seed: int = 0
    device: torch.device = field(default_factory=lambda: torch.device("cpu"))
    job_count: int = 1
    cache_directory: str | os.PathLike[str] | None = None
    command: str | None = None


class RecipeRun(ABC, Generic[RecipeT, DatasetT]):
    """One run of a recipe. Constructing it validates the request, and reads no video."""

    name: ClassVar[str]
    """The value of `--recipe`."""
    supports_folds: ClassVar[bool] = False

    def __init__(self, request: TrainingRequest) -> None:
        if request.fold_count and not self.supports_folds:
            raise AffrayError(f"The {self.name} recipe has no folds. Omit --folds.")
        self.request = request
        self.recipe = self.resolve_recipe()

    @cached_property
    def dataset(self) -> DatasetT:
        return self.load_dataset()

    @abstractmethod
    def resolve_recipe(self) -> RecipeT:
        """Return the recipe's defaults, adapted to `request.base` and `request.options`."""

    @abstractmethod
    def load_dataset(self) -> DatasetT:
        """Read and validate `request.data`. Use `dataset`, which calls this once."""

    @abstractmethod
    def describe_inputs(self) -> dict[str, Any]:
        """Return entries for the card's training record. A resumed run must give equal ones."""

    def create_tasks(self, work_directory: Path) -> Sequence[TrainingTask[Any, Any]]:
        """Return the tasks for the training loop, each in a subdirectory of `work_directory`."""
        return []

    @abstractmethod
    def write_model(
        self,
        directory: Path,
        tasks: Sequence[Any],
        task_weights: Sequence[bytes],
        record: dict[str, Any],
    ) -> Card:
        """Write the model's files to `directory`, and return its card, which includes `record`."""


class NetworkRun(RecipeRun[NetworkRecipeT, DatasetT]):
    """A run that trains a detector's network."""

    def __init__(self, request: TrainingRequest) -> None:
        if (base := request.base) and base.card.family != base.card.name:
            raise AffrayError(
                f"{base.card.name} has a site memory, which training its layers would invalidate. "
                f"Start from {base.card.family}, and learn from the verdicts again afterwards."
            )
        if "memories" in request.options:
            raise AffrayError(
                "The option memories is set by learning from verdicts. "
                "Give `train` the data directory of `watch`."
            )
        super().__init__(request)
        if request.job_count > 1 and (device_count := self.recipe.training.devices) > 1:
            raise AffrayError(
                f"--jobs={request.job_count} and --devices={device_count} cannot be combined. "
                "Give one of them."
            )

    @property
    def initial_threshold(self) -> float:
        return self.request.base.card.threshold if self.request.base else DEFAULT_THRESHOLD

    def create_task(
        self, task_class: type[TaskT], name: str, clips: Sequence[Any], directory: Path
    ) -> TaskT:
        request = self.request
        weights_path = request.base.weights_path if request.base else None
        return task_class(
            name, clips, self.recipe, request.seed, request.device, directory, weights_path
        )

    def apply_request(
        self, defaults: NetworkRecipeT, fine_tuning_options: Mapping[str, Any] | None = None
    ) -> NetworkRecipeT:
        """Apply `request.options` to `defaults`.

        With `request.base`, use its architecture and input, and apply `fine_tuning_options` first.
        """
        base, options = self.request.base, self.request.options
        if base is None:
            return apply_options(defaults, options)
        if base.card.training.get("recipe", self.name) != self.name:
            raise AffrayError(f"{base.card.name} is not a {self.name} model. Omit --recipe.")
        inherited = inherit_architecture(defaults, base)
        recipe = apply_options(inherited, {**(fine_tuning_options or {}), **options})
        if recipe.architecture != inherited.architecture:
            raise AffrayError(
                f"Fine-tuning cannot change the architecture of {base.card.name}. "
                "Omit the options that change its layers."
            )
        return recipe


def inherit_architecture(recipe: NetworkRecipeT, base: ModelDirectory) -> NetworkRecipeT:
    """Return `recipe` with the architecture and input of the model `base`."""
    return replace(recipe, architecture=load_network(base).config, input=base.card.input)


RunClassT = TypeVar("RunClassT", bound=type[RecipeRun[Any, Any]])

_RUN_CLASSES: dict[str, type[RecipeRun[Any, Any]]] = {}


def register_recipe(run_class: RunClassT) -> RunClassT:
    _RUN_CLASSES[run_class.name] = run_class
    return run_class


def list_recipe_names() -> list[str]:
    """Import every module of this package, and return the names of the registered recipes."""
    for module in pkgutil.iter_modules(recipes.__path__, f"{recipes.__name__}."):
        import_module(module.name)
    return sorted(_RUN_CLASSES)


def get_recipe_class(name: str) -> type[RecipeRun[Any, Any]]:
    if name not in (names := list_recipe_names()):
        raise AffrayError(f"There is no recipe {name!r}. Choose from: {', '.join(names)}.")
    return _RUN_CLASSES[name]
