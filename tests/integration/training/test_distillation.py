"""The slim recipe on synthetic clips. These test the pipeline, not accuracy."""

import json
import shutil
from unittest.mock import patch

import pytest
import torch

import affray
from affray.datasets.clip_discovery import find_clips
from affray.inference.backends.torch import load_network
from affray.inference.model_directory import open_model_directory
from affray.training.data.cache import load_training_clips
from affray.training.data.datasets import ClassifierDataset
from affray.training.recipes import distillation
from affray.training.recipes.base import TrainingRequest
from affray.training.recipes.classifier import DefaultRun
from affray.training.recipes.distillation import DistillationRun
from tests.support.public_names import list_port_names, list_released_port_names
from tests.support.training import TINY_CAUSAL_MODEL

INNER_WIDTHS = (8, 16, 16, 16, 16, 16)
OPTIONS = {"epochs": 20, "learning_rate": 1e-3, "inner_widths": INNER_WIDTHS}


@pytest.fixture(scope="module", autouse=True)
def reduce_sample_counts():
    with patch.multiple(distillation, _PRUNING_SAMPLE_COUNT=8, _RECALIBRATION_BATCH_COUNT=4):
        yield


@pytest.fixture(scope="module")
def teacher(tmp_path_factory):
    directory = shutil.copytree(TINY_CAUSAL_MODEL, tmp_path_factory.mktemp("teacher") / "model")
    card = json.loads((directory / "card.json").read_text())
    (directory / "card.json").write_text(json.dumps(card | {"threshold": 0.3}))
    return open_model_directory(directory)


@pytest.fixture(scope="module")
def student(teacher, clip_directory, tmp_path_factory):
    directory = tmp_path_factory.mktemp("student") / "model"
    affray.train(clip_directory, directory, recipe="slim", start_from=teacher.path, options=OPTIONS)
    return open_model_directory(directory)


@torch.no_grad()
def test_distillation_reduces_the_error_of_the_pruned_student_on_unseen_clips(
    teacher, student, clip_directory, tmp_path
):
    run = DistillationRun(TrainingRequest(clip_directory, teacher, OPTIONS))
    (task,) = run.create_tasks(tmp_path)
    unseen_clips = [clip for clip in find_clips(clip_directory) if clip.split == "val"]
    batches = ClassifierDataset(load_training_clips(unseen_clips, run.recipe), run.recipe, seed=9)
    groups = torch.cat([batches[step].groups for step in range(6)])
    expected_cells = load_network(teacher)(groups).cells
    initial_error, final_error = (
        (network(groups).cells - expected_cells).square().mean().item()
        for network in (task.create_network(pretrained=False).eval(), load_network(student))
    )
    assert final_error < 0.8 * initial_error


def test_distillation_too_few_calm_clips_keeps_the_teachers_threshold(teacher, student):
    assert student.card.threshold == 0.3
    assert tuple(student.card.architecture["inner_widths"]) == INNER_WIDTHS
    assert student.card.training["slim"]["from"] == teacher.card.name


def test_student_scan_gives_equal_scores_and_boxes_on_both_backends(student, clip_directory):
    video = clip_directory / "val/Fight/13.mp4"
    actual, reference = (
        affray.scan(video, model=student.path, backend=backend, threshold=0)[0]
        for backend in ("openvino-f32", "torch")
    )
    assert actual.score == pytest.approx(reference.score, abs=0.01)
    assert actual.incidents[0].box == pytest.approx(reference.incidents[0].box, abs=0.02)


def test_student_graph_has_released_port_names(student):
    assert list_port_names(student.path) == list_released_port_names("causal")


def test_student_fine_tuning_keeps_its_inner_widths(student, clip_directory):
    run = DefaultRun(TrainingRequest(clip_directory, student))
    assert run.recipe.architecture.inner_widths == INNER_WIDTHS
