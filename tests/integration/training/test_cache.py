"""Cached frames, and the labels and boxes that go with them."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch

from affray.datasets.box_discovery import find_boxes
from affray.datasets.clip_discovery import find_clips
from affray.datasets.clips import LabelledClip
from affray.training.config import apply_options
from affray.training.data.box_clips import load_annotated_clips
from affray.training.data.cache import fetch_clips, load_training_clips
from affray.training.data.localiser_dataset import LocaliserAugmentation, LocaliserDataset
from affray.training.data.sampler import read_frames_at
from affray.training.losses.boxes import NO_BOX
from affray.training.recipes.classifier import DEFAULT_RECIPE
from affray.training.recipes.localiser import LOCALISER_RECIPE
from tests.support.training import TINY_LOCALISER_OPTIONS
from tests.support.video import (
    build_video_variants,
    generate_box_frames,
    generate_moving_square,
    write_cvat,
    write_video,
)


def find_bright_box(frame):
    is_bright = np.asarray(frame).reshape(*frame.shape[:2], -1).max(axis=2) > 150
    rows, columns = np.flatnonzero(is_bright.any(axis=1)), np.flatnonzero(is_bright.any(axis=0))
    corners = columns[0], rows[0], columns[-1] + 1, rows[-1] + 1
    return np.divide(corners, is_bright.shape[::-1] * 2)


def test_fetch_clips_copied_file_reuses_the_entry_in_a_private_directory(short_video, tmp_path):
    paths = short_video, tmp_path / "copy.mp4"
    shutil.copy(*paths)
    (original,), (copy,) = (
        fetch_clips([LabelledClip(path, True)], DEFAULT_RECIPE, tmp_path / "cache")
        for path in paths
    )
    assert copy.directory == original.directory
    assert (tmp_path / "cache").stat().st_mode & 0o077 == 0


def test_load_training_clips_long_video_gives_segments_with_their_own_labels(tmp_path):
    frames = [
        *generate_moving_square(10),
        *generate_moving_square(4, jitter=12),
        *generate_moving_square(6),
    ]
    write_video(tmp_path / "0.mp4", frames)
    (tmp_path / "times.csv").write_text("path,start,end\n0.mp4,0:10,0:14\n")
    segments = load_training_clips(find_clips(tmp_path / "times.csv"), DEFAULT_RECIPE)
    assert [segment.clip.fight for segment in segments] == [False, False, True, False]
    assert segments[2].times[-1] == pytest.approx(4, abs=0.1)
    for segment in segments:
        for pixels in (segment.read_frames(range(len(segment.times))), segment.groups[0].pixels):
            mean_change = np.abs(np.diff(pixels.astype(int), axis=0)).mean()
            assert (mean_change > 3) == segment.clip.fight


@pytest.mark.parametrize("recipe", [DEFAULT_RECIPE, LOCALISER_RECIPE], ids=["gray", "rgb"])
@pytest.mark.parametrize("variant", ["60 fps", "rotated 90", "non-square pixels", "pillarbox"])
def test_load_annotated_clips_any_geometry_aligns_boxes_with_frames(variant, recipe, tmp_path):
    boxes = {index: (2 * index, 20, 2 * index + 40, 60) for index in range(50)}
    frames = list(generate_box_frames(50, [("white", boxes)]))
    video = build_video_variants(frames)[variant](tmp_path)
    fps, bar_width = (60 if variant == "60 fps" else 25), (40 if variant == "pillarbox" else 0)
    frame_count = int(1.6 * fps)
    track = {
        index: np.add(boxes[round(index * 25 / fps)], (bar_width, 0, bar_width, 0))
        for index in range(frame_count)
    }
    size = 160 + 2 * bar_width, 96
    write_cvat(video.with_suffix(".xml"), size, frame_count, [("white", track)])
    (clip,) = load_annotated_clips(find_boxes(tmp_path).videos, recipe)
    assert clip.source.times[-1] == pytest.approx(1.57, abs=0.02)
    for time in (0, 0.73, 1.3, 9):
        ((label, box),) = clip.get_boxes_at(time)
        (frame,) = read_frames_at(clip.source, np.array([time]))
        assert (label, box) == ("white", pytest.approx(find_bright_box(frame), abs=0.01))


def test_load_annotated_clips_intermittent_bars_use_the_most_common_crop(tmp_path):
    frames = [np.pad(frame, ((24, 24), (0, 0), (0, 0))) for frame in generate_box_frames(50, [])]
    frames[0][:8] = 90
    write_cvat(write_video(tmp_path / "a.mp4", frames).with_suffix(".xml"), (160, 144), 50, [])
    (clip,) = load_annotated_clips(find_boxes(tmp_path).videos, LOCALISER_RECIPE)
    assert clip.source.metadata["crop_box"] == pytest.approx((0, 1 / 6, 1, 5 / 6), abs=0.01)


def test_localiser_dataset_augmentation_moves_boxes_and_keeps_empty_frames(box_directory):
    recipe = apply_options(LOCALISER_RECIPE, TINY_LOCALISER_OPTIONS)
    recipe = replace(recipe, classes=("red", "white"))
    clips = load_annotated_clips(find_boxes(box_directory).videos[:2], recipe)
    batches, coloured_batches = (
        LocaliserDataset(clips, recipe, LocaliserAugmentation(0, 0.2, True, jitter_colour))
        for jitter_colour in (False, True)
    )
    class_indices = set()
    for step in range(8):
        for groups, (box,), (class_index,) in zip(*batches[step], strict=True):
            class_indices.add(class_index.item())
            if class_index == NO_BOX:
                assert groups[-1, -1].max() < 150
            else:
                assert box.tolist() == pytest.approx(find_bright_box(groups[-1, -1]), abs=0.03)
    assert class_indices == {NO_BOX, 0, 1}
    assert not torch.equal(batches[0].groups[0], coloured_batches[0].groups[0])
