"""The bundled detector and verifier, and the held-out scores that set their thresholds."""

import csv
import json
from pathlib import Path

import pytest
from safetensors.numpy import load_file

import affray
from affray.evaluation.metrics import find_lowest_threshold
from affray.inference.model_directory import DEFAULT_MODEL_DIRECTORY, HELD_OUT_SCORES_FILE
from affray.inference.verifier import DEFAULT_VERIFIER_DIRECTORY, read_verifier
from tests.support.paths import ROOT


def read_held_out_rows(directory, label):
    rows = map(json.loads, (directory / HELD_OUT_SCORES_FILE).read_text().splitlines())
    return [row for row in rows if row["label"] == label]


def test_default_model_is_small_and_stored_in_float16():
    assert sum(path.stat().st_size for path in DEFAULT_MODEL_DIRECTORY.iterdir()) < 25e6
    weights = load_file(DEFAULT_MODEL_DIRECTORY / "weights.safetensors")
    assert {weight.dtype.name for weight in weights.values()} <= {"float16", "int64"}


def test_default_threshold_flags_four_percent_of_held_out_calm_scores(model):
    scores = [row["score"] for row in read_held_out_rows(DEFAULT_MODEL_DIRECTORY, "calm")]
    assert model.card.threshold == find_lowest_threshold(scores, 0.04)


def test_default_held_out_scores_are_reproduced_by_bundled_weights(model, real_data_directory):
    """Rescore the calm clips nearest to the threshold, which determine it, and some fights."""
    with (ROOT / "labels/development-pool.csv").open() as file:
        paths = {Path(row["path"]).name: row["path"] for row in csv.DictReader(file)}
    calm_rows = read_held_out_rows(DEFAULT_MODEL_DIRECTORY, "calm")
    calm_rows.sort(key=lambda row: abs(row["score"] - model.card.threshold))
    rows = calm_rows[:8] + read_held_out_rows(DEFAULT_MODEL_DIRECTORY, "fight")[::40]
    files = [real_data_directory / paths[row["clip"]] for row in rows]
    results = affray.scan(files, backend="openvino-f32", verifier="none")
    actual = {Path(result.path).name: result.score for result in results}
    assert actual == pytest.approx({row["clip"]: row["score"] for row in rows}, abs=0.003)


def test_default_verifier_was_tuned_with_default_model(model):
    card, _ = read_verifier(DEFAULT_VERIFIER_DIRECTORY)
    rows = read_held_out_rows(DEFAULT_VERIFIER_DIRECTORY, "calm")
    assert card.training["detector"] == model.card.name
    assert sum(row["score"] >= model.card.threshold for row in rows) == int(0.017 * len(rows))
