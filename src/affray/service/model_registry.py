"""The models that a service can run: the configured one, and those learned from its verdicts."""

import logging
from contextlib import suppress

from affray.errors import ModelError
from affray.inference.model_directory import ModelDirectory, open_model_directory
from affray.service.storage.data_directory import DataDirectory
from affray.service.storage.store import Store

log = logging.getLogger(__name__)


def list_available_models(
    configured_model: ModelDirectory, data_directory: DataDirectory
) -> dict[str, ModelDirectory]:
    """Return `configured_model` and then the site models, newest first, by name."""
    site_models = []
    for path in data_directory.models_directory.glob("*"):
        with suppress(ModelError):  # Such as one that is still being written.
            site_models.append(open_model_directory(path))
    site_models.sort(
        key=lambda model: model.card.training.get("site", {}).get("at", ""), reverse=True
    )
    return {model.card.name: model for model in (configured_model, *site_models)}


def get_selected_model(configured_model: ModelDirectory, store: Store) -> ModelDirectory:
    name = store.overrides.get_model_name(instead_of=configured_model.card.name)
    if name is None:
        return configured_model
    if model := list_available_models(configured_model, store.data_directory).get(name):
        return model
    log.error(
        "The selected model %s is missing from %s, so %s runs instead",
        name,
        store.data_directory.models_directory,
        configured_model.card.name,
    )
    return configured_model
