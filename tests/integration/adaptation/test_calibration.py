"""Calibration from footage, and from the data directory of a running service."""

import json
import shutil
from datetime import timedelta

import numpy as np
import pytest

import affray
from affray.detection.peak_scores import count_alarms, encode_peaks
from affray.errors import DatasetError
from tests.support.cameras import generate_room_frames, write_room_video
from tests.support.scores import (
    HISTORY_START,
    WHOLE_FRAME,
    add_score_day,
    add_score_row,
    add_scored_incident,
)
from tests.support.servers import wait_until
from tests.support.service import ServiceProcess
from tests.support.video import write_video

ALARMS_PER_DAY = 10000
"""In the footage of `footage_directory`, this rate allows three or four alarms."""


@pytest.fixture(scope="module")
def footage_directory(tmp_path_factory):
    """Five clips of the camera "yard". Each has an alarm of about 3 s for `motion_model`."""
    directory = tmp_path_factory.mktemp("footage") / "yard"
    video = write_room_video(directory.parent / "a.mp4", 7, (2, 4))
    directory.mkdir()
    (directory / "link.mp4").symlink_to(video)
    for index in range(4):
        shutil.copy(video, directory / f"{index}.mp4")
    return directory


def test_count_alarms_equals_incident_count_of_scan(motion_model, tmp_path):
    frames = [
        frame
        for pause_seconds in (10, 3, 12, 9)
        for frame in generate_room_frames(3 + pause_seconds, (0, 3))
    ]
    (result,) = affray.scan(write_video(tmp_path / "a.mp4", frames, 15), model=motion_model)
    peaks = encode_peaks(result.timeline.times, result.timeline.scores)
    assert count_alarms(peaks, 0.5) == len(result.incidents) == 3


def test_calibrate_footage_returns_threshold_above_its_peak(scene_video, tmp_path):
    (tmp_path / "yard").mkdir()
    paths = [shutil.copy(scene_video, tmp_path / f"yard/{index}.mp4") for index in range(5)]
    (result,) = affray.calibrate(paths, 4500)
    assert (result.camera, result.alarms_per_day, result.stored) == ("yard", 0, False)
    assert 0 < result.threshold - affray.scan(scene_video)[0].score <= 0.005


def test_calibrate_short_footage_reports_required_duration(footage_directory, motion_model):
    (result,) = affray.calibrate(footage_directory, 1, model=motion_model)
    assert result.threshold is None and "72 hours" in result.why_not


@pytest.mark.usefixtures("database")
def test_calibrate_footage_of_unknown_camera_is_rejected(footage_directory, data_directory):
    with pytest.raises(DatasetError, match="no scores for a camera named 'yard'"):
        affray.calibrate(footage_directory, ALARMS_PER_DAY, data_dir=data_directory.path)


@pytest.mark.parametrize(
    ("config", "is_suppressed"),
    [({}, False), ({"ignore": [WHOLE_FRAME]}, True), ({"min_duration": 30}, True)],
)
def test_calibrate_footage_applies_camera_config(
    config, is_suppressed, footage_directory, motion_model, database, data_directory
):
    add_score_day(database, config=config)
    (result,) = affray.calibrate(
        footage_directory, ALARMS_PER_DAY, model=motion_model, data_dir=data_directory.path
    )
    assert "too little footage" not in (result.why_not or "")
    assert (result.threshold == 0.25) == is_suppressed


def test_calibrate_command_updates_thresholds_of_running_service(
    data_directory, database, model, run_cli, start_server, tmp_path
):
    """The history has one peak an hour: 0.51, 0.52 and so on. The highest is a fight."""
    for camera, hour_count in (("busy", 48), ("new", 2)):
        for hour in range(hour_count):
            scores = np.where(np.arange(1800) == 900, 0.51 + hour / 100, 0.1)
            add_score_row(database, camera, HISTORY_START + timedelta(hours=hour), scores)
    fight_time = HISTORY_START + timedelta(hours=47.5)
    add_scored_incident(database, "busy", fight_time, verdict="fight", score=0.98)
    camera = {"url": str(write_room_video(tmp_path / "a.mp4", 3)), "loop": True}
    service = start_server(ServiceProcess(tmp_path, cameras={"busy": camera, "new": camera}))
    admin = service.log_in()

    def get_thresholds():
        return [camera["threshold"] for camera in admin.get("/api/cameras").json()["cameras"]]

    command = "calibrate", data_directory.path, "--alarms-per-day=2.6"
    assert "0.925" in run_cli(*command, "--dry-run").stdout
    assert not service.query_rows("SELECT 1 FROM thresholds")
    result = run_cli(*command, "--json")
    busy, new = map(json.loads, result.stdout.splitlines())
    assert (busy["threshold"], busy["alarms_per_day"], busy["site_fights_found"]) == (0.925, 2.5, 1)
    assert 0 <= busy["fights_found"] < busy["fights_found_by_default"]
    assert result.returncode == 1 and "too little footage" in new["why_not"]
    wait_until(lambda: get_thresholds() == [0.925, model.card.threshold])

    original_settings = service.settings
    for overrides, expected in (({"defaults": {"threshold": 0.6}}, 0.6), ({}, 0.925)):
        service.settings = original_settings | overrides
        service.write_settings()
        service.reload()
        assert get_thresholds()[0] == expected
    assert run_cli("calibrate", data_directory.path, "--clear").returncode == 0
    wait_until(lambda: get_thresholds()[0] == model.card.threshold)
    wait_until(lambda: service.get_metric("affray_camera_judged_seconds_total"))
    service.stop()
    assert len(service.query_rows("SELECT 1 FROM scores")) > 50
