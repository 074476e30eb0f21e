"""A model that is loaded on a back end."""

from dataclasses import dataclass

from affray.inference.backends import load_backend
from affray.inference.backends.base import Backend
from affray.inference.model_card import ModelCard
from affray.inference.model_directory import ModelName, open_model_directory


@dataclass(frozen=True)
class LoadedModel:
    card: ModelCard
    backend: Backend


def load_model(
    model: ModelName = "default", *, device: str = "cpu", backend: str | None = None
) -> LoadedModel:
    """Load `model`, which is a model directory or `default`.

    `backend` defaults to `openvino` if `device` is `cpu`, and to `torch` otherwise.
    """
    directory = open_model_directory(model)
    backend_name = backend or ("openvino" if device == "cpu" else "torch")
    return LoadedModel(directory.card, load_backend(backend_name, directory, device))
