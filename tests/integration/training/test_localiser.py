"""The localiser recipe on synthetic video. These test the pipeline, not accuracy."""

import logging
import shutil
from datetime import timedelta
from unittest.mock import patch

import numpy as np
import onnxruntime
import pytest
import torch
from safetensors.torch import load_file

import affray
from affray.errors import AffrayError, DatasetError
from affray.models import i3d
from affray.training import trainer
from affray.training.recipes.localiser import _BestEpochCallback
from tests.support.public_names import list_port_names, list_released_port_names
from tests.support.training import TINY_LOCALISER_OPTIONS, build_square_track
from tests.support.video import generate_box_frames, write_cvat, write_video, write_yowo


def train_localiser(data_path, output_directory, **options):
    options = TINY_LOCALISER_OPTIONS | options
    return affray.train(data_path, output_directory, recipe="localiser-paper", options=options)


@pytest.fixture(scope="module", autouse=True)
def reduce_i3d_depth():
    """Omit the repeated Inception blocks, because export time grows with the layer count."""
    first, second, third = i3d._STAGES
    with patch.object(i3d, "_STAGES", (first[:2], second[:1], third[:1])):
        yield


@pytest.fixture(scope="module")
def model_directory(box_directory, tmp_path_factory):
    directory = tmp_path_factory.mktemp("trained") / "model"
    options = {"scale": 0, "flip": False, "colour": False, "validation": 0}
    train_localiser(box_directory, directory, epochs=30, **options)
    return directory


@pytest.fixture(scope="module")
def localiser(model_directory):
    return affray.load_model(model_directory)


@pytest.fixture(scope="module")
def red_video(box_directory):
    return box_directory / "test/5.mp4"


def test_localiser_overfits_boxes_classes_and_times(localiser, box_directory, red_video):
    evaluation = affray.evaluate_boxes(box_directory, model=localiser)
    assert (evaluation.split, list(evaluation.classes)) == ("test", ["red", "white"])
    assert min(evaluation.frame_map, evaluation.video_map) > 0.8
    (result,) = affray.scan(red_video, model=localiser)
    (incident,), (track,) = result.incidents, result.tracks
    assert (incident.label, track.label) == ("red", "red")
    assert track.start == pytest.approx(0.6, abs=0.15)


def test_localiser_scan_gives_equal_tracks_on_both_backends(localiser, model_directory, red_video):
    actual = affray.scan(red_video, model=localiser)[0].tracks[0]
    reference = affray.scan(red_video, model=model_directory, backend="torch")[0].tracks[0]
    assert np.array(actual.boxes) == pytest.approx(np.array(reference.boxes), abs=0.01)
    assert actual.scores == pytest.approx(reference.scores, abs=0.01)


def test_localiser_exported_graph_runs_in_onnx_runtime(model_directory, tmp_path):
    session = onnxruntime.InferenceSession(affray.export(model_directory, tmp_path / "a.onnx"))
    (boxes,) = session.run(["boxes"], {"groups": np.zeros((3, 2, 3, 64, 64, 3), np.uint8)})
    assert boxes.shape == (3, 1, 4, 6)
    assert list_port_names(model_directory) == list_released_port_names("localiser")


def test_evaluate_localiser_on_labelled_clips_separates_them(localiser, red_video, tmp_path):
    write_video(tmp_path / "calm/a.mp4", generate_box_frames(45, []))
    (tmp_path / "fight").mkdir()
    shutil.copy(red_video, tmp_path / "fight")
    assert affray.evaluate(tmp_path, model=localiser).metrics.auc == 1


def test_explain_localiser_is_rejected(model_directory, red_video, tmp_path):
    with pytest.raises(AffrayError, match="scan --annotate"):
        affray.explain(red_video, tmp_path / "a.mp4", model=model_directory)


@pytest.mark.usefixtures("no_onnx_export")
def test_train_interrupted_after_best_epoch_resumes_and_keeps_that_epoch(
    box_directory, tmp_path, monkeypatch, caplog
):
    key, epoch_weights = "head.where.2.weight", []
    scripted_losses = iter([0.5, 0.2, 0.4, 0.3, 0.5, 0.2, None, 0.4, 0.3])

    def get_scripted_loss(self, network):
        if (loss := next(scripted_losses)) is None:
            raise InterruptedError
        epoch_weights.append(network.state_dict()[key].half())
        return loss

    monkeypatch.setattr(_BestEpochCallback, "_compute_validation_loss", get_scripted_loss)
    options = {"epochs": 4, "batch_size": 16}
    expected = train_localiser(box_directory, tmp_path / "reference", **options)
    kept_weight = load_file(tmp_path / "reference/weights.safetensors")[key]
    assert [kept_weight.equal(weight) for weight in epoch_weights] == [False, True, False, False]
    monkeypatch.setattr(trainer, "_CHECKPOINT_INTERVAL", timedelta(microseconds=1))
    with pytest.raises(InterruptedError):
        train_localiser(box_directory, tmp_path / "interrupted", **options)
    with caplog.at_level(logging.INFO, "affray"):
        assert train_localiser(box_directory, tmp_path / "interrupted", **options) == expected
    assert "resuming after step" in caplog.text
    last_loss = expected.training["losses"][3]["training"]
    assert f"epoch 4: training loss {last_loss:.4f}, validation loss 0.3000" in caplog.text
    assert expected.training["kept_epoch"] == 2
    assert {name[0] for name in expected.training["validation_videos"]} < set("0123")


@pytest.mark.usefixtures("no_onnx_export")
def test_train_from_model_with_new_classes_keeps_the_known_ones(model_directory, tmp_path):
    class_names = ("blue", "green", "white")
    videos = {
        f"{name}/v": (index + 1, build_square_track(range(5, 20), index))
        for index, name in enumerate(class_names)
    }
    write_yowo(tmp_path / "yowo", videos, 20)
    directory, options = tmp_path / "model", {"epochs": 1, "learning_rate": 1e-6}
    card = affray.train(tmp_path / "yowo", directory, start_from=model_directory, options=options)
    assert card.classes == class_names
    assert card.training["start"].endswith("new outputs for blue, green")
    before, after = (
        load_file(path / "weights.safetensors") for path in (model_directory, directory)
    )
    output_key = "head.what.2.weight"
    assert torch.allclose(before.pop(output_key)[[0, 2]], after[output_key][[0, 3]], atol=1e-3)
    kernel_keys = [key for key, weight in before.items() if weight.ndim > 3]
    assert all(torch.allclose(before[key], after[key], atol=1e-3) for key in kernel_keys)


def test_train_default_recipe_on_annotations_suggests_the_localiser(box_directory, tmp_path):
    with pytest.raises(AffrayError, match="--recipe localiser-paper"):
        affray.train(box_directory, tmp_path / "model")


@pytest.mark.parametrize(
    ("tracks", "message"),
    [
        ([("red", build_square_track(range(60), 0))], r"a\.xml, frame 59: .*past the end"),
        ([], "requires boxes"),
    ],
)
def test_train_unusable_annotations_are_rejected(tracks, message, red_video, tmp_path):
    shutil.copy(red_video, tmp_path / "a.mp4")
    write_cvat(tmp_path / "a.xml", (160, 96), 60 if tracks else 45, tracks)
    with pytest.raises(DatasetError, match=message):
        train_localiser(tmp_path, tmp_path / "model")
