"""The types of a recipe's settings, and overriding them by name.

The field names of a recipe's sections are public: they are keys of `card.json`, and names for
`--set`. Each recipe's defaults are in its module under `recipes`.
"""

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields, is_dataclass, replace
from typing import Any, Literal, TypeVar

from safetensors.torch import load

from affray.errors import AffrayError
from affray.inference.model_card import InputSpec, ModelType, derive_model_type
from affray.models.config import ClassifierConfig, check_field
from affray.models.factory import NetworkConfig
from affray.utils.validation import validate_fields

_MAX_DEVICE_COUNT = 64


@dataclass(frozen=True)
class TrainingConfig:
    """The settings of the training loop."""

    epochs: int
    batch_size: int
    learning_rate: float
    weight_decay: float
    optimiser: Literal["adam", "adamw"]
    schedule: Literal["constant", "one-cycle"]
    devices: int = field(default=1, kw_only=True)
    """The number of data-parallel GPUs or CPU processes. Each takes `batch_size` samples."""
    pretrained: bool = field(default=True, kw_only=True)
    """Whether a new network starts from ImageNet weights."""

    def __post_init__(self) -> None:
        is_valid = 1 <= self.devices <= _MAX_DEVICE_COUNT
        check_field(self, "devices", is_valid, f"1 to {_MAX_DEVICE_COUNT}")
        check_field(self, "epochs", self.epochs >= 1, "at least 1")
        check_field(self, "batch_size", self.batch_size >= 2, "at least 2")
        check_field(self, "learning_rate", self.learning_rate > 0, "above 0")
        check_field(self, "weight_decay", self.weight_decay >= 0, "at least 0")


@dataclass(frozen=True)
class ClassifierTrainingConfig(TrainingConfig):
    augmentation: Literal["paper", "scenes"]
    """`scenes` selects mosaics."""
    label_smoothing: float = 0.0
    auxiliary_weight: float = 0.5
    frozen_blocks: int = 0
    """The number of leading blocks that are frozen, together with the stem."""
    average_folds: bool = False
    """Whether the final weights are averaged with those of the cross-validation folds."""
    false_alarms: float | None = None
    """The fraction of held-out calm clips that may reach the threshold. None leaves it as it is."""
    window_loss: bool = False
    """Whether the loss also covers the activation map averaged over a window's groups."""
    calm_probabilities: tuple[float, float, float] = (0.58, 0.33, 0.09)
    """The probabilities that a calm tile is a calm clip, a slowed fight, or a sped-up calm clip."""
    joint: bool = False
    """Whether the boxes recipe trains the classifier too, instead of freezing it."""

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in ("label_smoothing", "false_alarms"):
            check_field(self, name, 0 <= (getattr(self, name) or 0) < 1, "at least 0 and under 1")
        probabilities = self.calm_probabilities
        is_valid = min(probabilities) >= 0 and math.isclose(sum(probabilities), 1)
        check_field(self, "calm_probabilities", is_valid, "non-negative, with a sum of 1")
        check_field(self, "frozen_blocks", self.frozen_blocks >= 0, "at least 0")


@dataclass(frozen=True)
class Recipe:
    """Every field that is a dataclass is a section, whose fields `apply_options` can override."""

    name: str
    """The prefix of the model's name."""
    training: Any


@dataclass(frozen=True)
class NetworkRecipe(Recipe):
    training: TrainingConfig
    architecture: NetworkConfig
    input: InputSpec
    classes: tuple[str, ...] = ("fight",)

    @property
    def model_type(self) -> ModelType:
        return derive_model_type(vars(self.architecture), self.input.preprocessing)

    @property
    def uses_sparse_sampling(self) -> bool:
        """Whether a labelled clip is sampled to a single window, whatever its duration."""
        return self.model_type == "window"

    def compute_map_bias(self, weights: bytes) -> float:
        """Return the constant that a network with `weights` adds to its activation map."""
        return 0.0


@dataclass(frozen=True)
class ClassifierRecipe(NetworkRecipe):
    training: ClassifierTrainingConfig
    architecture: ClassifierConfig

    def __post_init__(self) -> None:
        architecture, spec = self.architecture, self.input
        if spec.preprocessing == "rgb":
            raise AffrayError("A classifier requires preprocessing=gray or differences, got rgb.")
        # A card stores the value in both sections.
        derived = replace(architecture, preprocessing=spec.preprocessing)
        object.__setattr__(self, "architecture", derived)
        if spec.zoom and not (architecture.causal and architecture.box_width):
            raise AffrayError(
                "zoom=true requires a causal model with a box head. Add one with --recipe boxes."
            )
        layer_count = architecture.temporal_layer_count
        if architecture.causal and layer_count >= spec.groups:
            raise AffrayError(
                f"ltma_blocks and tsm_blocks give {layer_count} temporal layers, which requires "
                f"groups >= {layer_count + 1}, but groups={spec.groups}."
            )

    def compute_map_bias(self, weights: bytes) -> float:
        calm_bias, fight_bias = load(weights)["head.classify.bias"].tolist()
        return float(fight_bias - calm_bias)


RecipeT = TypeVar("RecipeT", bound=Recipe)
NetworkRecipeT = TypeVar("NetworkRecipeT", bound=NetworkRecipe)


def apply_options(recipe: RecipeT, options: Mapping[str, Any]) -> RecipeT:
    """Return `recipe` with the fields named in `options` overridden. Values may be strings."""
    sections = {name: value for name, value in vars(recipe).items() if is_dataclass(value)}
    option_names = sorted({entry.name for value in sections.values() for entry in fields(value)})
    if unknown_names := sorted(options.keys() - option_names):
        raise AffrayError(
            f"The {recipe.name} recipe has no option {unknown_names[0]!r}. "
            f"Choose from: {', '.join(option_names)}."
        )
    changes = {name: _override_fields(section, options) for name, section in sections.items()}
    return replace(recipe, **changes)


def _override_fields(section: Any, options: Mapping[str, Any]) -> Any:
    changes = {}
    for entry in fields(section):
        if entry.name in options:
            value = options[entry.name]
            is_list = isinstance(value, str) and str(entry.type).startswith("tuple")
            changes[entry.name] = [item for item in value.split(",") if item] if is_list else value
    try:
        return validate_fields(type(section), asdict(section) | changes) if changes else section
    except ValueError as error:
        raise AffrayError(f"Invalid option: {error}.") from error
