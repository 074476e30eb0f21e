"""The two papers' experiments, and the results that Wang et al. (2024) report."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from affray.errors import AffrayError


@dataclass(frozen=True)
class PublishedResult:
    """Section 4.2 and Table 6. The metrics are the full model's, in per cent."""

    title: str
    groups: int
    accuracy: float
    precision: float
    recall: float
    f1: float
    milliseconds: float
    """Per clip on an Intel Core i7-8700, from Table 7."""
    folds: int | None = 5
    """None if the data set has its own train and val splits."""
    missed_and_false: tuple[float, float] | None = None
    """The miss and false alarm rates, if the paper's text gives them."""


PUBLISHED_RESULTS = {
    "movie": PublishedResult("Movie Fight", 6, 100, 100, 100, 100, 240.8),
    "hockey": PublishedResult("Hockey Fight", 5, 98.5, 98, 100, 99, 198.9),
    "surveillance": PublishedResult(
        "Surveillance Camera", 5, 91.67, 98, 97, 95, 199.1, missed_and_false=(3, 13)
    ),
    "rwf": PublishedResult("RWF-2000", 8, 90.25, 90, 91, 90, 323.3, folds=None),
}


@dataclass(frozen=True)
class AblationVariant:
    table: int
    accuracy: float
    """On RWF-2000, in per cent."""
    options: dict[str, Any]


def _create_module_variant(accuracy: float, *enabled: str) -> AblationVariant:
    auxiliary = "head" if "aux" in enabled else "none"
    return AblationVariant(
        2, accuracy, {"ltma": "ltma" in enabled, "tsm": "tsm" in enabled, "auxiliary": auxiliary}
    )


_TABLE_5_ACCURACIES = {
    "linear": (88.75, 88.75, 89.0, 89.25, 89.5, 89.25, 88.75, 88.75, 88.5),
    "head": (89.25, 89.5, 90.0, 90.0, 90.25, 89.75, 89.75, 89.25, 89.0),
}

FULL_VARIANT = "full"
BASELINE_VARIANT = "b0"
VARIANTS = {
    FULL_VARIANT: _create_module_variant(90.25, "ltma", "tsm", "aux"),
    BASELINE_VARIANT: _create_module_variant(87.5),
    "ltma": _create_module_variant(88.5, "ltma"),
    "tsm": _create_module_variant(88.25, "tsm"),
    "aux": _create_module_variant(88.0, "aux"),
    "ltma+tsm": _create_module_variant(89.25, "ltma", "tsm"),
    "ltma+aux": _create_module_variant(88.75, "ltma", "aux"),
    "tsm+aux": _create_module_variant(89.25, "tsm", "aux"),
    "one-way-channels": AblationVariant(3, 87.75, {"bidirectional": False, "spatial": False}),
    "two-way-channels": AblationVariant(3, 89.75, {"spatial": False}),
    "no-drop-no-shortcut": AblationVariant(4, 87.0, {"drop_connect": 0.0, "shortcut": False}),
    "no-shortcut": AblationVariant(4, 87.75, {"shortcut": False}),
} | {
    f"{head_type}-{tenths / 10}": AblationVariant(
        5, accuracy, {"auxiliary": head_type, "auxiliary_weight": tenths / 10}
    )
    for head_type, accuracies in _TABLE_5_ACCURACIES.items()
    for tenths, accuracy in enumerate(accuracies, start=1)
    if (head_type, tenths) != ("head", 5)  # That is the full model.
}

_LOCALISER_MODULES = ("cbam", "aspp", "cfam")
ABLATIONS: dict[str, dict[str, bool]] = {
    "full": {},
    **{f"no-{module}": {module: False} for module in _LOCALISER_MODULES},
    "none": dict.fromkeys(_LOCALISER_MODULES, False),
}
"""The options of each localiser variant. Its paper reports no results to compare them with."""


def require_known_names(noun: str, names: Iterable[str], choices: Collection[str]) -> None:
    for name in names:
        if name not in choices:
            raise AffrayError(f"There is no {noun} {name!r}. Choose from: {', '.join(choices)}.")
