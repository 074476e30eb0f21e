"""The model card: a model's metadata, stored as `card.json`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

MODEL_FORMAT = 1

ModelType = Literal["causal", "window", "localiser"]
"""It selects the scorer in `affray.detection.scorers`."""


@dataclass(frozen=True)
class InputSpec:
    """How frames are converted to the model's input."""

    width: int
    height: int
    fps: float
    groups: int
    """The number of groups in a training clip."""
    preprocessing: Literal["gray", "differences", "rgb"]
    max_stretch: float
    gray_weights: tuple[float, float, float] | None
    zoom: bool = False
    """Whether small motion gets a second pass, on a crop. Only a causal model supports this."""

    def __post_init__(self) -> None:
        _check_range("width", self.width, 32, 2048)
        _check_range("height", self.height, 32, 2048)
        _check_range("fps", self.fps, 1, 60)
        _check_range("groups", self.groups, 2, 64)
        if not self.max_stretch >= 1:
            raise ValueError(f"max_stretch must be at least 1, got {self.max_stretch}")

    @property
    def group_shape(self) -> tuple[int, ...]:
        return (3, self.height, self.width, *([3] if self.preprocessing == "rgb" else []))


@dataclass(frozen=True)
class ModelCard:
    name: str
    """The recipe's name and a prefix of the weights' SHA-256, such as `default-3f9c1a`."""
    model_type: ModelType = field(kw_only=True)
    input: InputSpec
    threshold: float
    architecture: dict[str, Any]
    map_bias: float
    """The bias that the head adds to each cell of the activation map. Grad-CAM subtracts it."""
    labels: tuple[str, ...] = ("calm", "fight")
    """The background label, followed by the class labels."""
    training: dict[str, Any] = field(default_factory=dict)
    """The training data, command, recipe and held-out metrics."""
    format: int = MODEL_FORMAT

    def __post_init__(self) -> None:
        _check_range("threshold", self.threshold, 0, 1)
        if len(self.labels) < 2:
            raise ValueError(f"labels must have a class after the background, got {self.labels}")

    @property
    def classes(self) -> tuple[str, ...]:
        return self.labels[1:]

    @property
    def family(self) -> str:
        """The name of the model whose score scale applies. A site model has its base model's."""
        return str(self.training.get("site", {}).get("family", self.name))

    @property
    def uses_zoom(self) -> bool:
        return self.input.zoom and self.model_type == "causal"

    @property
    def min_request_length(self) -> int:
        """The number of groups in a live stream's inference request."""
        return 1 if self.model_type == "causal" else self.input.groups

    @property
    def allows_bfloat16(self) -> bool:
        """False for a site model, whose float32 memories would not match rounded embeddings."""
        return self.model_type == "causal" and not self.architecture.get("memories")

    @property
    def pooling_sharpness(self) -> float:
        """The factor in a causal model's log-mean-exp pooling. 0 selects the mean."""
        return float(self.architecture["sharpness"])


def derive_model_type(architecture: Mapping[str, Any], preprocessing: str) -> ModelType:
    """Return the type of a network with `architecture` and the input `preprocessing`."""
    if preprocessing == "rgb":
        return "localiser"
    return "causal" if architecture.get("causal") else "window"


def _check_range(name: str, value: float, minimum: float, maximum: float) -> None:
    if not minimum <= value <= maximum:
        raise ValueError(f"{name} must be from {minimum} to {maximum}, got {value}")
