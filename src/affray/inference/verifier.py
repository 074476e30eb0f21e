"""A verifier: a linear head on the encoder's features, and its fusion with the detector's logit."""

import hashlib
import json
import logging
import math
import os
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load, save

from affray.errors import ModelError
from affray.inference.encoder import (
    ENCODER_NAME,
    FEATURE_COUNT,
    get_encoder_directory,
    get_shared_encoder,
    is_encoder_installed,
)
from affray.inference.model_card import ModelCard
from affray.inference.model_directory import CARD_FILE
from affray.structures.frame_group import FloatArray, Pixels
from affray.utils.validation import validate_fields

log = logging.getLogger(__name__)

VERIFIER_FORMAT = 1
HEAD_FILE = "head.safetensors"
DEFAULT_VERIFIER_DIRECTORY = Path(__file__).parent.parent / "pretrained" / "verifier"

VerifierName = str | os.PathLike[str] | None


@dataclass(frozen=True)
class Fusion:
    """Each offset is added to a logit of the detector."""

    weight: float
    bias: float
    """A verified window's offset is `weight` times the head's logit, plus `bias`."""
    candidate_offset: float
    """A window is a candidate from the model's threshold plus this offset."""

    @property
    def unverified_offset(self) -> float:
        """The offset of a window that is no candidate: that of a head logit of 0, at most 0."""
        return min(self.bias, 0.0)

    def compute_offset(self, head_logit: float) -> float:
        return self.weight * head_logit + self.bias


@dataclass(frozen=True)
class VerifierCard:
    name: str
    """`verifier-` and the start of the SHA-256 of the head and `fusion`."""
    encoder: str
    fusion: Fusion
    training: dict[str, Any] = field(default_factory=dict)
    format: int = VERIFIER_FORMAT


@dataclass(frozen=True)
class VerifierHead:
    weight: FloatArray
    """[FEATURE_COUNT]"""
    bias: float

    def compute_logits(self, features: FloatArray) -> FloatArray:
        return features @ self.weight + self.bias

    def serialize_weights(self) -> bytes:
        bias = np.array([self.bias], np.float32)
        return save({"weight": self.weight.astype(np.float32), "bias": bias})


@dataclass(frozen=True)
class Verifier:
    card: VerifierCard
    head: VerifierHead
    directory: Path
    encode_crop: Callable[[Pixels], FloatArray]
    is_busy: Callable[[], bool] = lambda: False
    """Whether a new request would have to wait for another camera's."""

    @property
    def source(self) -> str:
        """The name by which another host loads this verifier."""
        return "default" if self.directory == DEFAULT_VERIFIER_DIRECTORY else str(self.directory)

    def compute_offset(self, crop: Pixels) -> float:
        """Return the evidence for a fight in `crop`, to be added to the detector's logit."""
        logit = float(self.head.compute_logits(self.encode_crop(crop)))
        if not math.isfinite(logit):
            raise ModelError(f"The logit of {self.card.name} is {logit}. Run `affray download`.")
        return self.card.fusion.compute_offset(logit)


def get_verifier_name(verifier: Verifier | None) -> str | None:
    return verifier.card.name if verifier else None


def get_score_scale(model_card: ModelCard, verifier: Verifier | None) -> str:
    """Return the key under which scores, and thresholds calibrated on them, are comparable."""
    return format_score_scale(model_card.family, get_verifier_name(verifier))


def format_score_scale(family: str, verifier_name: str | None) -> str:
    return f"{family}+{verifier_name}" if verifier_name else family


def load_verifier(name: VerifierName, model_card: ModelCard) -> Verifier | None:
    """Return the verifier to run after the model of `model_card`, if any.

    `name` is `none` or None, `default`, a directory that the verifier recipe wrote, or `auto`,
    which is `default` if the encoder is installed and the model is of the default recipe.
    """
    is_supported = model_card.model_type == "causal"
    if name in (None, "none") or (name == "auto" and not is_supported):
        return None
    if not is_supported:
        raise ModelError(
            f"A verifier needs a model of the default recipe, which {model_card.name} is not. "
            "Set verifier to `none`."
        )
    if name == "auto" and not is_encoder_installed():
        _suggest_download()
        return None
    directory = get_verifier_directory(name)
    card, head = read_verifier(directory)
    return Verifier(card, head, directory, require_encoder())


def get_verifier_directory(name: VerifierName) -> Path:
    return (
        Path(name).absolute()
        if name and name not in ("auto", "default")
        else DEFAULT_VERIFIER_DIRECTORY
    )


def require_encoder() -> Callable[[Pixels], FloatArray]:
    if not is_encoder_installed():
        raise ModelError(
            f"The verifier's encoder is not in {get_encoder_directory()}. Run `affray download`."
        )
    return get_shared_encoder(get_encoder_directory()).encode_crop


def read_verifier(directory: Path) -> tuple[VerifierCard, VerifierHead]:
    if not (directory / HEAD_FILE).is_file():
        raise ModelError(
            f"{directory} is not a verifier: it has no {HEAD_FILE}. Give `auto`, `default`, "
            "`none`, or a directory that `affray train --recipe verifier` wrote."
        )
    try:
        card = validate_fields(VerifierCard, json.loads((directory / CARD_FILE).read_bytes()))
        tensors = load((directory / HEAD_FILE).read_bytes())
        head = VerifierHead(tensors["weight"].reshape(FEATURE_COUNT), tensors["bias"].item())
    except (OSError, ValueError, KeyError, SafetensorError) as error:
        raise ModelError(f"Cannot read the verifier in {directory}: {error}") from error
    if (card.format, card.encoder) != (VERIFIER_FORMAT, ENCODER_NAME):
        raise ModelError(
            f"The verifier in {directory} has format {card.format} and encoder {card.encoder}, but "
            f"this version of Affray needs format {VERIFIER_FORMAT} and encoder {ENCODER_NAME}."
        )
    return card, head


def write_verifier(
    directory: Path, head: VerifierHead, fusion: Fusion, training: dict[str, Any]
) -> VerifierCard:
    weights = head.serialize_weights()
    digest = hashlib.sha256(weights + json.dumps(asdict(fusion)).encode()).hexdigest()
    card = VerifierCard(f"verifier-{digest[:6]}", ENCODER_NAME, fusion, training)
    directory.mkdir(parents=True, exist_ok=True)
    (directory / HEAD_FILE).write_bytes(weights)
    (directory / CARD_FILE).write_text(json.dumps(asdict(card), indent=2) + "\n")
    return card


@cache
def _suggest_download() -> None:
    log.warning(
        "The detector is running without its verifier. For far fewer false alarms, run "
        "`affray download` once."
    )
