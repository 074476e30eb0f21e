"""The boxes recipe on synthetic video. These test the pipeline, not accuracy."""

import pytest
import torch
from safetensors.torch import load_file

import affray
from affray.errors import AffrayError
from affray.inference.model_directory import open_model_directory
from affray.training.data.box_clips import load_annotated_training_clips
from affray.training.data.datasets import ClassifierDataset
from affray.training.recipes.classifier import DEFAULT_RECIPE
from tests.support.training import TINY_CAUSAL_MODEL
from tests.support.video import generate_box_frames, generate_moving_square, write_cvat, write_video


def write_annotated_video(path, label, x):
    """Without a `label`, the video has no boxes."""
    boxes = {index: (x + index // 2, 24, x + 48 + index // 2, 72) for index in range(50)}
    tracks = [(label, boxes)] if label else []
    write_video(path, generate_box_frames(50, tracks))
    write_cvat(path.with_suffix(".xml"), (160, 96), 50, tracks)


def train_box_head(data_path, output_directory, **options):
    options = {"epochs": 2, "batch_size": 2} | options
    return affray.train(
        data_path, output_directory, recipe="boxes", start_from=TINY_CAUSAL_MODEL, options=options
    )


def list_changed_modules(model_directory):
    before, after = (
        load_file(path / "weights.safetensors") for path in (TINY_CAUSAL_MODEL, model_directory)
    )
    return {key.split(".")[0] for key in after if not after[key].equal(before[key])}


@pytest.fixture(scope="module")
def fight_directory(tmp_path_factory):
    """Fights only, as is usual for data with box annotations."""
    directory = tmp_path_factory.mktemp("fights")
    for index in range(3):
        write_annotated_video(directory / f"{index}.mp4", "fight", 20 + 20 * index)
    return directory


def test_classifier_dataset_mosaic_boxes_lie_in_fight_tiles(fight_directory):
    clips = load_annotated_training_clips(fight_directory, DEFAULT_RECIPE)
    batch = ClassifierDataset([clip.source for clip in clips], DEFAULT_RECIPE, 0, clips)[0]
    indices = (batch.classes >= 0).nonzero().tolist()
    assert len(indices) > 20
    for sample, group, box in indices:
        x1, y1, x2, y2 = batch.boxes[sample, group, box] * torch.tensor([224, 128] * 2)
        tiles = batch.tiles[sample, int(y1) + 1 : int(y2), int(x1) + 1 : int(x2)].unique()
        assert len(tiles) == 1
        assert batch.labels[sample, int(tiles)] == 1


@pytest.mark.usefixtures("no_onnx_export")
def test_train_boxes_recipe_changes_only_the_box_head(fight_directory, tmp_path):
    directory = tmp_path / "model"
    card = train_box_head(fight_directory, directory)
    assert list_changed_modules(directory) == {"locator"}
    assert card.threshold == open_model_directory(TINY_CAUSAL_MODEL).card.threshold
    assert (directory / "held_out.jsonl").exists()

    video = write_video(tmp_path / "clip.mp4", generate_moving_square(3, jitter=12))
    actual, reference = (
        affray.scan(video, threshold=0, model=model, backend="torch")[0].incidents[0]
        for model in (directory, TINY_CAUSAL_MODEL)
    )
    assert actual.score == pytest.approx(reference.score, abs=1e-3)


@pytest.mark.usefixtures("no_onnx_export")
def test_train_boxes_recipe_joint_changes_classifier_and_drops_held_out_scores(tmp_path):
    write_annotated_video(tmp_path / "data/fight.mp4", "fight", 20)
    write_annotated_video(tmp_path / "data/calm.mp4", None, 20)
    card = train_box_head(tmp_path / "data", tmp_path / "model", joint=True)
    assert list_changed_modules(tmp_path / "model") == {"blocks", "head", "locator"}
    assert (len(card.training["joint"]), card.training["held_out"]) == (1, None)
    assert not (tmp_path / "model/held_out.jsonl").exists()


def test_train_boxes_recipe_two_classes_are_rejected(tmp_path):
    write_annotated_video(tmp_path / "a.mp4", "fight", 20)
    write_annotated_video(tmp_path / "b.mp4", "person", 40)
    with pytest.raises(AffrayError, match="fight, person"):
        train_box_head(tmp_path, tmp_path / "model")
