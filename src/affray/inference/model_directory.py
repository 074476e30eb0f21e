"""A model on disk: a card, safetensors weights and an ONNX graph. Nothing is ever unpickled."""

import json
import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from affray.errors import ModelError
from affray.inference.model_card import MODEL_FORMAT, ModelCard, derive_model_type
from affray.utils.filesystem import create_file
from affray.utils.validation import validate_fields

CARD_FILE = "card.json"
WEIGHTS_FILE = "weights.safetensors"
GRAPH_FILE = "graph.onnx"
HELD_OUT_SCORES_FILE = "held_out.jsonl"
FEATURES_FILE = "features.safetensors"
DEFAULT_MODEL_DIRECTORY = Path(__file__).parent.parent / "pretrained" / "default"

ModelName = str | os.PathLike[str]


@dataclass(frozen=True)
class ModelDirectory:
    path: Path
    card: ModelCard

    @property
    def weights_path(self) -> Path:
        return self.path / WEIGHTS_FILE

    @property
    def graph_path(self) -> Path:
        return self.path / GRAPH_FILE


def load_held_out_fight_scores(directory: Path) -> list[float]:
    """Return the fights' scores from `HELD_OUT_SCORES_FILE` in `directory`, if it exists."""
    path = directory / HELD_OUT_SCORES_FILE
    rows = map(json.loads, path.read_text().splitlines() if path.exists() else ())
    return [row["score"] for row in rows if row["label"] == "fight"]


def open_model_directory(model: ModelName) -> ModelDirectory:
    """Open the directory `model`. The name `default` selects the bundled model."""
    path = DEFAULT_MODEL_DIRECTORY if model == "default" else Path(model)
    for name in (CARD_FILE, WEIGHTS_FILE, GRAPH_FILE):
        if not (path / name).is_file():
            raise ModelError(
                f"{path} is not a model: it has no {name}. "
                "Give `default`, or a directory that `affray train` wrote."
            )
    return ModelDirectory(path, _read_card(path / CARD_FILE))


def _read_card(path: Path) -> ModelCard:
    try:
        fields = json.loads(path.read_bytes())
        if isinstance(fields, dict) and fields.get("format", MODEL_FORMAT) != MODEL_FORMAT:
            raise ValueError(
                f"its format is {fields['format']}, not {MODEL_FORMAT}; upgrade Affray"
            )
        # Cards of earlier releases have no `model_type`. Validation reports a malformed card.
        with suppress(AttributeError, KeyError, TypeError):
            model_type = derive_model_type(fields["architecture"], fields["input"]["preprocessing"])
            fields.setdefault("model_type", model_type)
        return validate_fields(ModelCard, fields)
    except (OSError, ValueError) as error:
        raise ModelError(f"Cannot read {path}: {error}") from error


def export(model: ModelName = "default", out: str | os.PathLike[str] | None = None) -> Path:
    """Write `model` to the new ONNX file `out`, which defaults to the model's name."""
    directory = open_model_directory(model)
    path = Path(out or f"{Path(directory.card.name).name}.onnx")
    with create_file(path) as temporary_path:
        shutil.copyfile(directory.graph_path, temporary_path)
    return path
