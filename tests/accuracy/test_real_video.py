"""The shipped model, on real video that it was not trained on."""

import pytest

import affray
from tests.support.video import build_video_variants, read_frames, write_video


@pytest.fixture(scope="module")
def evaluation(real_data_directory, model):
    return affray.evaluate(real_data_directory / "industrial", model=model)


@pytest.fixture(scope="module")
def high_confidence_clips(evaluation):
    """The frames, at 25 fps, of the median clip of each class's most confident quartile."""
    ranked_clips = sorted(evaluation.clips, key=lambda clip: clip.score)
    fight_clips = [clip for clip in reversed(ranked_clips) if clip.label == "fight"]
    calm_clips = [clip for clip in ranked_clips if clip.label == "calm"]
    return {
        clips[0].label: read_frames(clips[len(clips) // 8].path, (320, 180), fps=25)
        for clips in (fight_clips, calm_clips)
    }


def test_evaluate_unseen_cameras_reaches_minimum_auc(evaluation):
    assert [clip.status for clip in evaluation.clips] == ["ok"] * 286
    assert evaluation.metrics.auc >= 0.85


def test_scan_openvino_scores_match_torch(evaluation):
    clips = evaluation.clips[::20]
    actual, reference = (
        [result.score for result in affray.scan([clip.path for clip in clips], backend=backend)]
        for backend in ("openvino-f32", "torch")
    )
    assert actual == pytest.approx(reference, abs=0.01)
    assert [clip.score for clip in clips] == pytest.approx(reference, abs=0.1)


@pytest.mark.parametrize(("label", "expected_count"), [("fight", 1), ("calm", 0)])
def test_scan_every_video_variant_yields_reference_incidents(
    label, expected_count, high_confidence_clips, model, tmp_path
):
    frames = high_confidence_clips[label]
    (reference,) = affray.scan(write_video(tmp_path / "reference.mp4", frames), model=model)
    assert len(reference.incidents) == expected_count
    start_times = {}
    for name, write_variant in build_video_variants(frames).items():
        (result,) = affray.scan(write_variant(tmp_path / name), model=model)
        assert result.status == "ok", name
        start_times[name] = [incident.start for incident in result.incidents]
    expected = pytest.approx([incident.start for incident in reference.incidents], abs=1)
    assert start_times == dict.fromkeys(start_times, expected)


def test_scan_fight_in_long_recording_yields_one_incident_at_its_time(
    high_confidence_clips, model, tmp_path
):
    calm_frames, fight_frames = high_confidence_clips["calm"] * 4, high_confidence_clips["fight"]
    path = write_video(tmp_path / "a.mp4", calm_frames + fight_frames + calm_frames)
    (incident,) = affray.scan(path, model=model)[0].incidents
    fight_start, fight_end = len(calm_frames) / 25, len(calm_frames + fight_frames) / 25
    assert fight_start - 1 <= incident.start < incident.end <= fight_end + 2
