"""The default and paper recipes on synthetic clips. These test the pipeline, not accuracy."""

import json
from pathlib import Path

import pytest
import torch
from safetensors.torch import load, load_file, save

import affray
from affray.datasets.clip_discovery import find_clips
from affray.errors import AffrayError
from affray.training.config import apply_options
from affray.training.data.cache import load_training_clips
from affray.training.recipes.classifier import DEFAULT_RECIPE, ClassifierTask
from affray.training.weight_averaging import average_weights
from tests.support.public_names import list_port_names, list_released_port_names
from tests.support.training import TINY_DEFAULT_OPTIONS, TINY_OPTIONS
from tests.support.video import generate_moving_square, write_video


@pytest.fixture(scope="module")
def model_directory(clip_directory, tmp_path_factory):
    directory = tmp_path_factory.mktemp("trained") / "model"
    options = TINY_DEFAULT_OPTIONS | {"epochs": 40, "learning_rate": 5e-3}
    affray.train(clip_directory, directory, options=options, seed=3)
    return directory


def test_train_separable_clips_reports_the_metrics_of_eval(model_directory, clip_directory):
    evaluation = affray.evaluate(clip_directory, model=model_directory)
    assert len(evaluation.clips) == 4
    assert evaluation.metrics.auc == 1
    card = json.loads((model_directory / "card.json").read_text())
    assert card["training"]["val"]["accuracy"] == evaluation.metrics.accuracy


def test_train_writes_no_absolute_paths_or_temporary_files(model_directory, clip_directory):
    assert [path.name for path in model_directory.parent.iterdir()] == ["model"]
    for path in model_directory.iterdir():
        for private_path in (clip_directory, affray.__file__, torch.__file__):
            assert bytes(Path(private_path).parent) not in path.read_bytes()


def test_train_existing_model_is_not_overwritten(model_directory, clip_directory):
    with pytest.raises(AffrayError) as error:
        affray.train(clip_directory, model_directory)
    assert str(error.value).startswith(f"{model_directory} ")
    assert "empty" in str(error.value)


@pytest.mark.usefixtures("no_onnx_export")
def test_train_from_model_starts_from_its_weights(model_directory, clip_directory, tmp_path):
    options = {"epochs": 1, "frozen_blocks": 1}
    card = affray.train(clip_directory, tmp_path / "m", start_from=model_directory, options=options)
    assert card.training["from"] == json.loads((model_directory / "card.json").read_text())["name"]
    before, after = (
        load_file(path / "weights.safetensors") for path in (model_directory, tmp_path / "m")
    )
    assert torch.equal(before["stem.0.weight"], after["stem.0.weight"])
    assert 0 < (before["head.classify.weight"] - after["head.classify.weight"]).abs().max() < 0.01


def test_average_weights_rejects_only_diverged_networks(model_directory, clip_directory, tmp_path):
    recipe = apply_options(DEFAULT_RECIPE, TINY_DEFAULT_OPTIONS | {"epochs": 4})
    clips = load_training_clips(find_clips(clip_directory), recipe)
    task = ClassifierTask("model", clips, recipe, 3, torch.device("cpu"), tmp_path)
    state, key = load_file(model_directory / "weights.safetensors"), "head.classify.weight"
    similar, diverged = (save(state | {key: factor * state[key]}) for factor in (1.1, -1))
    mean_state = load(average_weights([similar, save(state)], task))
    assert torch.allclose(mean_state[key], 1.05 * state[key], atol=1e-3)
    assert average_weights([diverged, save(state)], task) is None


def test_train_paper_recipe_gives_equal_scores_on_both_backends(
    clip_directory, short_video, tmp_path
):
    architecture = {"blocks": 2, "ltma_blocks": "1", "tsm_blocks": "1", "auxiliary": "none"}
    options = TINY_OPTIONS | architecture | {"epochs": 1, "groups": 6}
    card = affray.train(clip_directory, tmp_path / "paper", recipe="paper", options=options)
    assert (card.threshold, card.model_type) == (0.5, "window")
    assert list_port_names(tmp_path / "paper") == list_released_port_names("window")
    timelines, clip_scores = [], []
    for backend in ("openvino", "torch"):
        model = affray.load_model(tmp_path / "paper", backend=backend)
        timelines.append(affray.scan(short_video, model=model)[0].timeline)
        evaluation = affray.evaluate(clip_directory, model=model)
        clip_scores.append([clip.score for clip in evaluation.clips])
    assert list(timelines[0].times) == pytest.approx([1, 1.4, 1.8, 2.2, 2.6, 3])
    assert list(timelines[0].scores) == pytest.approx(list(timelines[1].scores), abs=0.01)
    assert clip_scores[0] == pytest.approx(clip_scores[1], abs=0.01)


@pytest.mark.usefixtures("no_onnx_export")
def test_train_long_videos_learns_their_fight_times(tmp_path, run_cli):
    for seed in range(2):
        frames = [
            *generate_moving_square(10, seed=seed),
            *generate_moving_square(4, jitter=12, seed=seed),
            *generate_moving_square(6, seed=seed),
        ]
        write_video(tmp_path / f"{seed}.mp4", frames)
    labels_path = tmp_path / "times.csv"
    labels_path.write_text("path,start,end,split\n0.mp4,0:10,0:14,train\n1.mp4,10,14,val\n")
    options = TINY_DEFAULT_OPTIONS | {"epochs": 120, "learning_rate": 5e-3, "window_loss": True}
    card = affray.train(labels_path, tmp_path / "m", options=options)
    assert card.training["data"]["summary"] == "4 clips: 1 fight, 3 calm"
    result = run_cli("eval", labels_path, "--model=m", "--backend=torch", "--json")
    metrics = json.loads(result.stdout)
    assert (metrics["recall"], metrics["false_alarms_per_hour"]) == (1, 0)
    assert 0 < metrics["seconds_to_alert"] < 4
