"""Writing a model directory: the weights, the ONNX graph and the card."""

import hashlib
import json
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

from safetensors.torch import save
from torch import nn

from affray.inference.model_card import ModelCard
from affray.inference.model_directory import (
    CARD_FILE,
    FEATURES_FILE,
    GRAPH_FILE,
    HELD_OUT_SCORES_FILE,
    WEIGHTS_FILE,
    ModelDirectory,
)
from affray.models.factory import Network, create_network
from affray.training.config import NetworkRecipe
from affray.training.onnx_graph import export_onnx

log = logging.getLogger(__name__)


def serialize_weights(network: nn.Module) -> bytes:
    """Return the state of `network` in safetensors format, with floats as float16."""
    return save(
        {
            name: (tensor.half() if tensor.is_floating_point() else tensor).contiguous()
            for name, tensor in network.state_dict().items()
        }
    )


def load_weights(weights: bytes, recipe: NetworkRecipe) -> Network:
    """Return the network of `recipe` with `weights`, in evaluation mode."""
    network: Network = create_network(recipe.architecture, weights, class_count=len(recipe.classes))
    return network.eval()


def build_card(
    weights: bytes,
    recipe: NetworkRecipe,
    threshold: float = 0.5,
    training_record: dict[str, Any] | None = None,
) -> ModelCard:
    return ModelCard(
        name=f"{recipe.name}-{hashlib.sha256(weights).hexdigest()[:6]}",
        model_type=recipe.model_type,
        input=recipe.input,
        threshold=threshold,
        architecture=asdict(recipe.architecture),
        map_bias=recipe.compute_map_bias(weights),
        labels=("calm", *recipe.classes),
        training=training_record or {},
    )


def save_model(
    directory: Path,
    weights: bytes,
    recipe: NetworkRecipe,
    card: ModelCard,
    extra_files: Mapping[str, bytes] | None = None,
) -> None:
    """Write the model to `directory`. `extra_files` maps further file names to their content."""
    log.info("Exporting the ONNX graph")
    graph = export_onnx(load_weights(weights, recipe), recipe.input)
    files = {
        WEIGHTS_FILE: weights,
        GRAPH_FILE: graph.SerializeToString(),
        CARD_FILE: f"{json.dumps(asdict(card), indent=2)}\n".encode(),
        **(extra_files or {}),
    }
    directory.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (directory / name).write_bytes(content)


@contextmanager
def stage_model_directory(work_directory: Path, output_directory: Path) -> Iterator[Path]:
    """Yield a path in `work_directory`, and on success rename it to `output_directory`."""
    staging_directory = work_directory / "finished"
    yield staging_directory
    staging_directory.replace(output_directory)


def publish_model(
    work_directory: Path,
    output_directory: Path,
    weights: bytes,
    recipe: NetworkRecipe,
    card: ModelCard,
    extra_files: Mapping[str, bytes] | None = None,
) -> None:
    """Save the model to `output_directory` atomically, by way of `work_directory`."""
    with stage_model_directory(work_directory, output_directory) as directory:
        save_model(directory, weights, recipe, card, extra_files)
    log.info("Wrote %s to %s", card.name, output_directory)


def read_training_records(model: ModelDirectory) -> dict[str, bytes]:
    """Return the held-out scores and replay set of `model`, as `extra_files` for `save_model`.

    They stay valid for a derived model only if its classifier layers are unchanged.
    """
    paths = (model.path / name for name in (HELD_OUT_SCORES_FILE, FEATURES_FILE))
    return {path.name: path.read_bytes() for path in paths if path.exists()}
