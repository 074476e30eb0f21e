"""The boxes and tracks that a scan reports."""

import json

import numpy as np
import pytest

import affray
from affray.structures.boxes import compute_iou
from tests.support.models import build_moving_boxes, create_patch_model
from tests.support.video import build_video_variants, generate_box_frames, read_frames, write_video

SIZE = 160, 96
VARIANTS = [
    "rotated 90",
    "rotated 180",
    "rotated 270",
    "non-square pixels",
    "letterbox",
    "pillarbox",
]


@pytest.fixture(params=["causal", "localiser"])
def patch_model(request):
    return create_patch_model(request.param)


@pytest.fixture(scope="module")
def scene_frames(scene_video):
    return read_frames(scene_video)[150:250]


def scan_top_track_box(path, model):
    (result,) = affray.scan(path, model=model, threshold=0)
    return max(result.tracks, key=lambda track: sum(track.scores)).at(2)[0]


@pytest.fixture(scope="module")
def reference_box(scene_frames, model, tmp_path_factory):
    path = write_video(tmp_path_factory.mktemp("reference") / "a.mp4", scene_frames)
    return np.array(scan_top_track_box(path, model))


def test_scan_two_simultaneous_fights_gives_two_tracks(patch_model, tmp_path):
    expected_tracks = [
        build_moving_boxes(range(25, 125), 8, 8),
        build_moving_boxes(range(50, 125), 88, 56),
    ]
    video = write_video(
        tmp_path / "a.mp4", generate_box_frames(200, [("", boxes) for boxes in expected_tracks])
    )
    (result,) = affray.scan(video, model=patch_model)
    (incident,) = json.loads(json.dumps(result.to_dict()))["incidents"]
    assert [incident["peak"], *incident["box"]] in incident["tracks"][0]["boxes"]
    for track, expected_boxes in zip(incident["tracks"], expected_tracks, strict=True):
        assert (track["start"], track["end"]) == pytest.approx(
            (min(expected_boxes) / 25, 5), abs=0.25
        )
        for time, *box in track["boxes"]:
            assert box == pytest.approx(
                np.divide(expected_boxes[round(time * 25)], SIZE * 2), abs=0.015
            )


@pytest.mark.parametrize("variant", VARIANTS)
def test_scan_boxes_are_in_displayed_frame_coordinates(variant, patch_model, tmp_path):
    frames = list(generate_box_frames(50, [("", dict.fromkeys(range(50), (100, 12, 140, 44)))]))
    (result,) = affray.scan(build_video_variants(frames)[variant](tmp_path), model=patch_model)
    expected = add_padding(np.divide((100, 12, 140, 44), SIZE * 2), variant)
    (track,) = result.tracks
    for box in (result.incidents[0].box, *(row[1:] for row in track.boxes)):
        assert box == pytest.approx(expected, abs=0.015)


def add_padding(box, variant):
    padding = np.array([variant == "pillarbox", variant == "letterbox"] * 2) / 4
    return tuple((box + padding) / (1 + 2 * padding))


@pytest.mark.parametrize("variant", VARIANTS)
def test_scan_default_model_box_is_independent_of_variant(
    variant, scene_frames, reference_box, model, tmp_path
):
    actual = scan_top_track_box(build_video_variants(scene_frames)[variant](tmp_path), model)
    assert compute_iou(add_padding(reference_box, variant), actual) > 0.6
