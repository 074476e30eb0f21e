"""A camera's incidents, clips and alert policy, with a fake clock."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

import pytest

import affray
from affray.service.cameras import incident_manager
from affray.service.storage.media import MediaFinalizer
from affray.utils.time import get_utc_now
from affray.video.decoding.probe import probe_video
from tests.support.cameras import FPS, generate_room_frames, write_room_video
from tests.support.playback import play_video
from tests.support.servers import wait_until
from tests.support.video import write_video


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    return write_room_video(tmp_path_factory.mktemp("room") / "room.mp4", 24, (8, 12))


@pytest.fixture
def play(motion_model, tmp_path):
    return partial(play_video, model=motion_model, data_path=tmp_path / "data")


def test_camera_fight_gives_incident_of_scan_with_clip(play, video, motion_model, tmp_path):
    (expected,) = affray.scan(video, model=motion_model)[0].incidents
    (row,), (start_event, end_event), _ = play(video)
    assert (start_event.kind, end_event.kind) == ("incident.start", "incident.end")
    assert start_event.incident_id == end_event.incident_id == row.id
    assert (row.score, row.box, row.model) == (expected.score, list(expected.box), "motion")
    assert end_event.details["duration"] == pytest.approx(expected.end - expected.start)
    assert row.ended_by == "calm"
    (track,) = row.tracks
    assert [box[0] + expected.start for box in track["boxes"]] == pytest.approx(
        [box[0] for box in expected.tracks[0].boxes]
    )
    assert row.scores[0][0] < -4 and max(score for _, score in row.scores) == row.score
    media_directory = tmp_path / "data/incidents"
    pre_roll = (row.started_at - row.clip_started_at).total_seconds()
    assert 4.9 <= pre_roll <= 6.1
    assert probe_video(media_directory / row.clip).times[-1] - pre_roll == pytest.approx(
        end_event.details["duration"] + 5, abs=0.2
    )
    assert (media_directory / row.picture).read_bytes().startswith(b"\xff\xd8")
    assert row.media_bytes == sum(path.stat().st_size for path in media_directory.iterdir())


def test_camera_default_model_gives_scores_of_scan(play, scene_video, model):
    (result,) = affray.scan(scene_video, model=model)
    (row,) = play(scene_video, model="default", threshold=0).rows
    expected = list(result.timeline.scores)
    assert [score for _, score in row.scores] == pytest.approx(expected, abs=1e-3)


def test_camera_h265_clip_gets_h264_preview(play, tmp_path):
    (row,) = play(write_room_video(tmp_path / "a.mp4", 4, (0, 4), codec="libx265")).rows
    assert b"avc1" in (tmp_path / "data/incidents" / row.preview).read_bytes()
    assert row.ended_by == "camera"


def test_camera_bursty_mjpeg_gives_incident_of_clean_stream(play, tmp_path):
    def move_into_burst(packet):
        burst_index, index = divmod(round(packet.time * FPS), FPS)
        return replace(packet, time=burst_index + index * 0.001)

    video = write_room_video(tmp_path / "a.avi", 10, (3, 6), codec="mjpeg", pixel_format="yuvj420p")
    _, expected = play(video).events
    _, (_, actual), stats = play(video, change_packet=move_into_burst)
    assert actual.details["duration"] == pytest.approx(expected.details["duration"], abs=0.5)
    assert stats.unscored_seconds == 0


@pytest.mark.parametrize("repeat_count", [1, 12], ids=["2 fps", "padded to 24 fps"])
@pytest.mark.parametrize("has_motion", [False, True])
def test_camera_slow_video_counts_only_motion_as_unscored(has_motion, repeat_count, play, tmp_path):
    frames = generate_room_frames(8, (0, 8 * has_motion), fps=2, noise=1)
    frames = [frame for frame in frames for _ in range(repeat_count)]
    video = write_video(tmp_path / "a.mp4", frames, 2 * repeat_count, options={"bf": "0"})
    stats = play(video).stats
    assert stats.unscored_seconds > 4 if has_motion else stats.unscored_seconds == 0
    assert stats.scored_seconds + stats.idle_seconds > 6


def test_request_preview_missing_file_is_encoded_and_counted(data_directory):
    updates = []
    clip_path = write_room_video(data_directory.media_directory / "a.mp4", 1, codec="libx265")
    finalizer = MediaFinalizer(data_directory, lambda _, columns: updates.append(columns))
    finalizer.finalize_incident("a")
    wait_until(lambda: updates)
    assert updates[0]["media_bytes"] == clip_path.stat().st_size
    finalizer.request_preview("a", 60).unlink()
    preview_path = finalizer.request_preview("a", 60)
    finalizer.close(0)
    assert updates[-1]["media_bytes"] == clip_path.stat().st_size + preview_path.stat().st_size


def build_schedule(start_offset_hours, end_offset_hours):
    offsets = start_offset_hours, end_offset_hours
    times = (get_utc_now() + timedelta(hours=hours) for hours in offsets)
    return {"timezone": "UTC", "hours": "-".join(f"{time:%H:%M}" for time in times)}


@pytest.mark.parametrize(
    ("settings", "expected_count"),
    [
        ({"min_duration": 3}, 1),
        ({"min_duration": 6}, 0),
        ({"ignore": [[0.1, 0.2, 0.5, 0.8]]}, 0),
        ({"ignore": [[0.5, 0, 1, 1]]}, 1),
        ({"armed": build_schedule(-2, 3)}, 1),
        ({"armed": build_schedule(3, 5)}, 0),
    ],
    ids=["long enough", "too short", "masked", "beside a mask", "armed", "disarmed"],
)
def test_camera_settings_decide_whether_incident_is_stored(settings, expected_count, play, video):
    rows, events, _ = play(video, **settings)
    assert (len(rows), len(events)) == (expected_count, 2 * expected_count)


def test_cooldown_after_restart_suppresses_alerts_but_stores_incident(play, video):
    assert len(play(video, cooldown=3600).events) == 2
    rows, events, _ = play(video, cooldown=3600)
    assert events == [] and rows[-1].clip and not rows[-1].announced


@pytest.mark.parametrize(("gap_seconds", "expected"), [(8, ["calm"]), (22, ["camera", "calm"])])
def test_incident_with_unscored_gap_ends_only_if_gap_is_long(gap_seconds, expected, play, tmp_path):
    def corrupt_packet(packet):
        return replace(packet, data=b"\0") if 3 <= packet.time + 1e-3 < 3 + gap_seconds else packet

    video = write_room_video(tmp_path / "a.mp4", gap_seconds + 10, (0, gap_seconds + 6))
    assert [row.ended_by for row in play(video, change_packet=corrupt_packet).rows] == expected


def test_incident_over_max_duration_continues_as_new_incident(play, monkeypatch, tmp_path):
    monkeypatch.setattr(incident_manager, "MAX_INCIDENT_SECONDS", 6)
    rows = play(write_room_video(tmp_path / "a.mp4", 9, (0, 9))).rows
    assert [row.ended_by for row in rows] == ["length", "camera"]
