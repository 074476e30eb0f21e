"""The box readers, on a sample of UCF101-24."""

from collections import defaultdict

import pytest

from affray.datasets.box_discovery import find_boxes, has_boxes
from affray.evaluation.box_metrics import compute_video_ap
from tests.support.datasets import add_yowo_video


@pytest.fixture(scope="module")
def ucf_dataset(real_data_directory):
    return find_boxes(real_data_directory / "ucf101-24-sample")


def test_has_boxes_real_data_sets_are_distinguished(real_data_directory):
    assert has_boxes(real_data_directory / "ucf101-24-sample")
    assert not has_boxes(real_data_directory / "industrial")


def test_find_boxes_ucf_sample_returns_every_box(ucf_dataset):
    assert (len(ucf_dataset.classes), len(ucf_dataset.videos)) == (5, 17)
    for video in ucf_dataset.videos:
        assert {tube.label for tube in video.tubes} == {video.path.parent.name}
        expected_box_count = video.source.read_text().count('outside="0"')
        assert sum(len(tube.boxes) for tube in video.tubes) == expected_box_count
    (video,) = (video for video in ucf_dataset.videos if video.path.stem.endswith("g22_c02"))
    assert (video.size, video.frame_count, video.group) == ((320, 240), 163, "FloorGymnastics_g22")
    assert video.tubes[0].boxes[0] == (85 / 320, 44 / 240, 202 / 320, 197 / 240)


def test_read_yowo_linking_recovers_ucf_tracks(ucf_dataset, tmp_path):
    for video in ucf_dataset.videos:
        labels = defaultdict(str)
        for tube in video.tubes:
            class_id = ucf_dataset.classes.index(tube.label) + 1
            for frame_index, box in tube.boxes.items():
                pixels = [round(x * side) for x, side in zip(box, video.size * 2, strict=True)]
                labels[frame_index + 1] += " ".join(map(str, [class_id, *pixels])) + "\n"
        name = f"{video.path.parent.name}/{video.path.stem}"
        add_yowo_video(tmp_path, name, labels, frame_count=video.frame_count, size=video.size)
    linked_tubes = [video.tubes for video in find_boxes(tmp_path).videos]
    video_aps = compute_video_ap(ucf_dataset.videos, linked_tubes, min_iou=0.99)
    assert video_aps == dict.fromkeys(ucf_dataset.classes, 1)
