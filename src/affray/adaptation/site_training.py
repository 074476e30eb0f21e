"""Training a site model from the verdicts in a data directory."""

import logging
import os
import shutil
import tempfile
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from affray.adaptation.comparison import ModelComparison, compare_models
from affray.adaptation.memory_fit import fit_memory
from affray.adaptation.verdict_dataset import build_verdict_samples
from affray.errors import DatasetError, ModelError
from affray.inference.backends.torch import load_network
from affray.inference.model import load_model
from affray.inference.model_card import ModelCard
from affray.inference.model_directory import ModelDirectory, ModelName, open_model_directory
from affray.layers.site_memory import SiteMemory
from affray.service.storage.data_directory import DataDirectory
from affray.service.storage.database import open_database
from affray.service.storage.verdicts import list_reviewed_incidents
from affray.training.embeddings import read_replay_set
from affray.training.export import (
    build_card,
    publish_model,
    read_training_records,
    serialize_weights,
)
from affray.training.recipes.classifier import DEFAULT_RECIPE
from affray.utils.filesystem import require_empty_directory
from affray.utils.formatting import format_count
from affray.utils.time import format_timestamp, get_utc_now

log = logging.getLogger(__name__)

MIN_VERDICT_COUNT = 10
MAX_VERDICT_COUNT = 200


def learn(
    data_dir: str | os.PathLike[str],
    out: str | os.PathLike[str] | None = None,
    *,
    start_from: ModelName = "default",
) -> ModelCard:
    """Adapt the model `start_from` to the verdicts in `data_dir`, and return the new card.

    The model is written to the `models` subdirectory of `data_dir`, where the review page lists
    it, and is copied to `out`. The card's `training["site"]` compares it with `start_from`.
    """
    data_directory, base_model = DataDirectory(Path(data_dir)), open_model_directory(start_from)
    if out is not None:
        require_empty_directory(Path(out))
    replay_set, is_replay_fight = read_replay_set(base_model)
    network = load_network_without_memory(base_model)
    with open_database(data_directory) as database, database.begin_read() as session:
        incidents = list_reviewed_incidents(session, MAX_VERDICT_COUNT)
    _require_verdict_count(len(incidents))
    media_directory = data_directory.media_directory
    samples = list(
        build_verdict_samples(incidents, media_directory, load_model(start_from), network)
    )
    _require_verdict_count(len(samples))
    if len({sample.group for sample in samples}) < 2:
        raise DatasetError(
            f"All {len(samples)} verdicts are from one camera within ten minutes, so none can be "
            "held out for validation. Review incidents from other cameras or times too."
        )
    comparison = compare_models(samples, replay_set, is_replay_fight, base_model.card.threshold)
    site_record = {
        "at": format_timestamp(get_utc_now()),
        "verdicts": len(samples),
        "held_out": asdict(comparison),
        "recommended": comparison.objection is None,
        "objection": comparison.objection,
    }
    memory, models_directory = fit_memory(samples, replay_set), data_directory.models_directory
    models_directory.mkdir(0o700, exist_ok=True)
    model_path = _write_site_model(base_model, network, memory, site_record, models_directory)
    data_directory.set_owner(models_directory)
    if out is not None:
        shutil.copytree(model_path, out, dirs_exist_ok=True)
        log.info("Copied %s to %s", model_path.name, out)
    _log_comparison(comparison, model_path.name)
    return open_model_directory(model_path).card


def load_network_without_memory(base_model: ModelDirectory) -> Any:
    """Load `base_model` without any site memory, which is refitted from the current verdicts."""
    if base_model.card.model_type != "causal":
        raise ModelError(
            f"{base_model.card.name} is not a causal model, so it cannot learn from verdicts. "
            "Start from a model of the default recipe."
        )
    network: Any = load_network(base_model)
    network.memory = None
    return network


def _write_site_model(
    base_model: ModelDirectory,
    network: Any,
    memory: SiteMemory,
    site_record: dict[str, Any],
    models_directory: Path,
) -> Path:
    """Write `network` with `memory` to a subdirectory of `models_directory`. Return its path."""
    network.memory = memory
    weights, base_card = serialize_weights(network), base_model.card
    architecture = replace(network.config, memories=len(memory.values))
    recipe = replace(DEFAULT_RECIPE, name="site", architecture=architecture, input=base_card.input)
    training = base_card.training | {"site": {"family": base_card.family, **site_record}}
    card = build_card(weights, recipe, base_card.threshold, training)
    model_path = models_directory / card.name
    if model_path.exists():
        log.info("The verdicts produce the existing model %s", card.name)
    else:
        records = read_training_records(base_model)
        with tempfile.TemporaryDirectory(dir=models_directory) as work_directory:
            publish_model(Path(work_directory), model_path, weights, recipe, card, records)
    return model_path


def _require_verdict_count(verdict_count: int) -> None:
    if verdict_count < MIN_VERDICT_COUNT:
        raise DatasetError(
            f"Learning requires {MIN_VERDICT_COUNT} verdicts on incidents with a readable clip, "
            f"but the data directory has {format_count(verdict_count, 'verdict')}. "
            "Review more incidents on the review page."
        )


def _log_comparison(comparison: ModelComparison, model_name: str) -> None:
    log.info("Detections in cross-validation:")
    for title, counts in (
        ("false alarms", comparison.false_alarms),
        ("fights at this site", comparison.fights),
        ("fights of the original training set", comparison.training_fights),
    ):
        log.info("  of %d %s, %d before and %d now", counts.of, title, counts.old, counts.new)
    if comparison.objection:
        log.info("Keep the old model. %s is not recommended: %s.", model_name, comparison.objection)
    else:
        log.info("%s is recommended. Switch to it under Models on the review page.", model_name)
