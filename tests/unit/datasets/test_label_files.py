"""Label files of the public data sets are read, and other label files are rejected by name."""

import json

import pytest

from affray.datasets.clip_discovery import find_clips
from affray.errors import DatasetError
from tests.support.datasets import write_files
from tests.support.video import generate_moving_square, write_video

UCF_LABELS = "F1.mp4  Fighting  10  25  -1  -1  \r\nN1.mp4  Normal  -1  -1  -1  -1  \r\n"
FRAME_LABELS = "0\n" * 10 + "1\n" * 15 + "0\n" * 25


def build_ntu_json(segment=(0.4, 1), label="Fight"):
    fight = {"subset": "testing", "annotations": [{"segment": segment, "label": label}]}
    return json.dumps({"database": {"F1": fight, "N1": {"annotations": []}}})


@pytest.fixture(scope="module")
def video_bytes(tmp_path_factory):
    """The content of a video of 50 frames at 25 fps."""
    path = tmp_path_factory.mktemp("video") / "a.mp4"
    return write_video(path, list(generate_moving_square(3))[:50], 25).read_bytes()


@pytest.fixture
def dataset_root(video_bytes, tmp_path):
    return write_files(
        tmp_path, {"videos/fight/F1.mp4": video_bytes, "videos/normal/N1.mp4": video_bytes}
    )


def get_fights(data):
    return {
        clip.path.stem: clip.fight
        if clip.fights is None
        else [(round(start, 2), round(end, 2)) for start, end in clip.fights]
        for clip in find_clips(data)
    }


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("ucf.txt", UCF_LABELS, {"F1": [(0.4, 1)], "N1": []}),
        ("ntu.json", build_ntu_json(), {"F1": [(0.4, 1)], "N1": []}),
        ("list.txt", "\ufeffvideos\\fight\\F1.mp4 1\n\nN1.mp4\t0", {"F1": True, "N1": False}),
    ],
    ids=["ucf", "ntu", "list"],
)
def test_find_clips_public_format_is_read_as_file_or_in_directory(
    name, text, expected, dataset_root
):
    write_files(dataset_root, {name: text})
    assert get_fights(dataset_root / name) == get_fights(dataset_root) == expected


def test_find_clips_ubi_layout_provides_times_and_splits(dataset_root):
    files = {"annotation/F1.csv": FRAME_LABELS, "annotation/N1.csv": '"0.0e+00"\n' * 50}
    write_files(dataset_root, files | {"test_videos.csv": "F1\n"})
    assert get_fights(dataset_root) == {"F1": [(0.4, 1)], "N1": []}
    assert [clip.split for clip in find_clips(dataset_root)] == ["test", "train"]


def test_find_clips_xd_violence_keeps_only_fighting_and_normal(video_bytes, tmp_path, caplog):
    fight, riot, normal = (f"v=a.1__#1_label_{code}" for code in ("B1-0-0", "B1-B4-0", "A"))
    files = {f"{name}.mp4": video_bytes for name in (fight, riot, normal)}
    write_files(tmp_path, files | {"annotations.txt": f"{fight} 10 20 30 40\n{riot}.mp4 1 9\n"})
    expected = {fight: [(0.4, 0.8), (1.2, 1.6)], normal: False}
    assert get_fights(tmp_path) == get_fights(tmp_path / "annotations.txt") == expected
    assert riot in caplog.text


@pytest.mark.parametrize(
    "name", ["Fighting003_x264.mp4", "F_1_1_0_0_0.mp4", "a_label_B1-0-0.mp4", "fight_0001.mpeg"]
)
def test_find_clips_long_public_video_without_times_is_not_labelled_fight(
    name, dataset_root, caplog
):
    write_files(dataset_root, {f"videos/fight/{name}": ""})
    with pytest.raises(DatasetError, match=f"{name} is named like a long video"):
        find_clips(dataset_root)
    assert list(get_fights(write_files(dataset_root, {"ucf.txt": UCF_LABELS}))) == ["F1", "N1"]
    assert name in caplog.text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("times.csv", "path,start,end\nvideos/fight/F1.mp4,0,1\n"),
        ("times.csv", "F1.mp4,0,1\n"),
        ("export.json", '[{"video": "/upload/F1.mp4", "labels": [{"from": 1}]}]'),
        ("videos/fight/F1.txt", "0.4 1.0\n"),
        ("videos/fight/F1.srt", "1\n00:00:00,400 --> 00:00:01,000\nFight\n"),
        ("videos/fight/F1.xml", "<annotations/>"),
        ("videos/fight/F1.csv", "frame,value\n0,1\n"),
        ("videos/fight/F1.json", '[{"start": 0, "end": 1}]'),
        ("masks/F1.npy", ""),
        ("ground_truth.xlsx", ""),
    ],
)
def test_find_clips_unknown_label_file_is_rejected_unless_overridden(name, text, dataset_root):
    with pytest.raises(DatasetError, match=f"{name} appears to label .*F1"):
        find_clips(write_files(dataset_root, {name: text}))
    table = "path,label\nvideos/fight/F1.mp4,fight\nvideos/normal/N1.mp4,calm"
    assert get_fights(write_files(dataset_root, {"clips.csv": table})) == {"F1": True, "N1": False}


def test_find_clips_recorder_sidecar_is_only_logged(dataset_root, caplog):
    write_files(dataset_root, {"videos/fight/F1.xml": '<Clip><Device model="X"/></Clip>'})
    assert get_fights(dataset_root) == {"F1": True, "N1": False}
    assert "F1.xml" in caplog.text


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.txt": UCF_LABELS + "N2.mp4 Normal -1"}, "line 3: expected UCF-Crime's"),
        ({"a.txt": UCF_LABELS.replace("10  25", "25  10")}, "line 1: .*got 25 and 10"),
        (
            {"a.txt": UCF_LABELS.replace("10  25", "-1  -1")},
            "line 1: the class Fighting contradicts",
        ),
        ({"a.txt": UCF_LABELS.replace("10  25", "70  80")}, "frame 70 is past the end"),
        ({"a.txt": UCF_LABELS.encode("utf-16")}, "not UTF-8"),
        ({"a.txt": "F1.mp4 7"}, "line 1: the label '7'"),
        ({"a.txt": "F1.mp4 0\nN1.mp4 1"}, "contradicts the video's path"),
        ({"a.txt": UCF_LABELS, "b.txt": UCF_LABELS.replace("25", "30")}, "different labels"),
        ({"a.txt": UCF_LABELS, "copy/F1.mp4": ""}, "matches both .* and"),
        ({"a.json": build_ntu_json((2, 1))}, "video 'F1': expected a segment"),
        ({"a.json": build_ntu_json((2,))}, "video 'F1': expected ActivityNet's"),
        ({"a.json": build_ntu_json(label="Dance")}, "'Dance' is not known"),
        ({"a.json": build_ntu_json()[:-1]}, "malformed JSON"),
        ({"F1.csv": FRAME_LABELS[:60]}, "labels 30 frames, but .* has 50"),
        ({"F1.csv": "0\n2\n"}, "line 2: expected a frame's label"),
        ({"train.txt": "F1", "test.txt": "F1"}, "another list assigns it"),
    ],
)
def test_find_clips_invalid_label_file_reports_cause(files, message, dataset_root):
    with pytest.raises(DatasetError, match=message):
        find_clips(write_files(dataset_root, files))
