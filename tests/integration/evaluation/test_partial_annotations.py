"""Frames outside a CVAT job are neither trained on nor scored."""

import numpy as np
import pytest

import affray
from affray.datasets.box_discovery import find_boxes
from affray.errors import DatasetError
from affray.training.data.box_clips import load_annotated_clips
from affray.training.recipes.classifier import DEFAULT_RECIPE
from affray.training.recipes.localiser import LOCALISER_RECIPE
from tests.support.datasets import build_cvat_box, build_cvat_xml
from tests.support.video import write_video

JOB_METADATA = "<size>50</size><start_frame>50</start_frame><stop_frame>99</stop_frame>"


@pytest.fixture
def job_directory(tmp_path):
    """The job annotates frames 50 to 99 of 150, which are the only bright ones."""
    rng = np.random.default_rng(0)
    frames = [
        rng.integers(40, size=(100, 200, 3), dtype=np.uint8) + (180 if 50 <= index < 100 else 40)
        for index in range(150)
    ]
    write_video(tmp_path / "a.mp4", frames, 25)
    (tmp_path / "a.xml").write_text(build_cvat_xml(build_cvat_box(75), task=JOB_METADATA))
    return tmp_path


@pytest.mark.parametrize("recipe", [DEFAULT_RECIPE, LOCALISER_RECIPE], ids=["gray", "rgb"])
def test_load_annotated_clips_partial_job_has_only_annotated_frames(
    recipe, job_directory, tmp_path_factory
):
    videos = find_boxes(job_directory).videos
    (clip,) = load_annotated_clips(videos, recipe, tmp_path_factory.mktemp("cache"))
    source = clip.source
    assert (source.times[0], source.times[-1]) == pytest.approx((0, 1.96), abs=0.05)
    assert min(frame.mean() for frame in source.read_frames(range(len(source.times)))) > 150
    assert not clip.get_boxes_at(0.9) and clip.get_boxes_at(1.1)
    if recipe is DEFAULT_RECIPE:
        assert min(frame.mean() for group in source.groups for frame in group.pixels) > 150


def test_evaluate_boxes_partial_job_scores_only_annotated_frames(job_directory, model):
    evaluation = affray.evaluate_boxes(job_directory, model=model)
    assert (evaluation.frames, evaluation.empty_frames) == (50, 25)


def test_evaluate_boxes_job_after_end_of_video_is_rejected(job_directory, model):
    (job_directory / "a.xml").write_text(build_cvat_xml(task="<start_frame>151</start_frame>"))
    with pytest.raises(DatasetError, match="past the end"):
        affray.evaluate_boxes(job_directory, model=model)
