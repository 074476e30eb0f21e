"""`evaluate_boxes`, with a model that detects white patches."""

import json

import pytest

import affray
from affray.errors import DatasetError
from tests.support.models import build_moving_boxes, create_patch_model
from tests.support.video import generate_box_frames, write_cvat, write_video, write_yowo

SIZE = 160, 96


@pytest.fixture(params=["causal", "localiser"])
def patch_model(request):
    return create_patch_model(request.param)


def write_annotated_video(
    directory, name, tracks, rendered_tracks=None, frame_count=100, declared_count=100, size=SIZE
):
    write_video(
        directory / f"{name}.mp4",
        generate_box_frames(frame_count, tracks if rendered_tracks is None else rendered_tracks),
    )
    write_cvat(directory / f"{name}.xml", size, declared_count, tracks)


def test_evaluate_boxes_exact_boxes_score_one_and_false_positives_lower_it(patch_model, tmp_path):
    track = [("Fight", build_moving_boxes(range(100), 8, 8))]
    write_annotated_video(tmp_path, "b", track)
    write_annotated_video(tmp_path, "c", [])
    exact = affray.evaluate_boxes(tmp_path, model=patch_model)
    assert (exact.frame_map, exact.video_map, exact.frames, exact.empty_frames) == (1, 1, 200, 100)
    write_annotated_video(tmp_path, "c", [], rendered_tracks=track)
    write_annotated_video(
        tmp_path, "b", track, rendered_tracks=[("", build_moving_boxes(range(100), 80, 0)), *track]
    )
    noisy = affray.evaluate_boxes(tmp_path, model=patch_model)
    assert (noisy.frame_map, noisy.video_map) == pytest.approx((1 / 3, 1 / 3))


def test_evaluate_boxes_ignores_frames_after_annotation(patch_model, tmp_path):
    rendered_tracks = [("", build_moving_boxes(range(200), 8, 8))]
    write_annotated_video(
        tmp_path,
        "a",
        [("fight", build_moving_boxes(range(50), 8, 8))],
        rendered_tracks,
        frame_count=200,
        declared_count=50,
    )
    evaluation = affray.evaluate_boxes(tmp_path, model=patch_model)
    assert (evaluation.frame_map, evaluation.video_map, evaluation.frames) == (1, 1, 50)


def test_evaluate_boxes_reads_image_sequences(patch_model, tmp_path):
    write_yowo(
        tmp_path, {"fight/one": (1, build_moving_boxes(range(40), 8, 8))}, 40, "testlist.txt"
    )
    evaluation = affray.evaluate_boxes(tmp_path, model=patch_model)
    assert (evaluation.frame_map, evaluation.video_map, evaluation.split) == (1, 1, "test")


@pytest.mark.parametrize(
    ("label", "options", "message"),
    [
        ("fight", {"frame_count": 60}, r"a.xml, frame 99: it is past the end .* last frame is 59"),
        ("fight", {"size": (96, 160)}, "a.xml annotates a 96x160 frame"),
        ("dance", {}, "The model finds fight, and the boxes are of dance"),
    ],
)
def test_evaluate_boxes_mismatched_annotation_raises(label, options, message, model, tmp_path):
    write_annotated_video(tmp_path, "a", [(label, build_moving_boxes(range(100), 8, 8))], **options)
    with pytest.raises(DatasetError, match=message):
        affray.evaluate_boxes(tmp_path, model=model)


def test_eval_command_measures_boxes_and_lists_unreadable_videos(run_cli, tmp_path):
    write_annotated_video(tmp_path, "a", [("fight", build_moving_boxes(range(30), 8, 8))])
    write_annotated_video(tmp_path, "b", [])
    (tmp_path / "b.mp4").write_text("not a video")
    table, output = run_cli("eval", "."), json.loads(run_cli("eval", ".", "--json").stdout)
    assert (table.returncode, "b.mp4: error: it is not a video" in table.stdout) == (1, True)
    assert "100 frames, of which 70 hold no action" in table.stdout
    assert output["classes"]["fight"]["boxes"] == 30
    assert "scan --annotate" in run_cli("eval", ".", "--report", "out").stderr
