"""The scheduling of verifications, and their effect on incidents."""

import threading
from contextlib import nullcontext
from dataclasses import replace

import numpy as np
import pytest

import affray
from affray.detection.pipeline import DetectionPipeline, FixedConfig
from affray.detection.windows import shift_score
from affray.inference.backends.base import ThreadConfig
from affray.inference.encoder import BLANK_CROP
from affray.scanning.executors import ScanContext, ScanOptions
from affray.scanning.tasks import scan_whole_file
from affray.service.cameras.load_shedding import LoadSheddingDecoder
from affray.service.cameras.stats import CameraStats
from affray.video.live.ring_buffer import PacketRingBuffer
from tests.support.cameras import FPS, generate_room_frames, read_file_packets, write_room_video
from tests.support.playback import patch_load_shedding_clock, play_video
from tests.support.scanning import scan_file, scan_in_chunks
from tests.support.verifier import CONFIRM, REJECT, create_scripted_verifier
from tests.support.video import write_video


@pytest.fixture(scope="module")
def detector(motion_model):
    return affray.load_model(motion_model)


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    return write_room_video(tmp_path_factory.mktemp("video") / "room.mp4", 28, (4, 20))


@pytest.fixture(scope="module")
def calm_video(tmp_path_factory):
    return write_room_video(tmp_path_factory.mktemp("video") / "calm.mp4", 6)


@pytest.fixture(scope="module")
def unverified_incident(video, detector):
    (incident,) = scan_file(video, detector).incidents
    return incident


@pytest.fixture(scope="module")
def long_video(tmp_path_factory):
    return write_room_video(tmp_path_factory.mktemp("video") / "long.mp4", 66, (24, 64))


def test_verification_confirmed_candidate_is_verified_once(video, detector, unverified_incident):
    verifier, crops = create_scripted_verifier(CONFIRM)
    result = scan_file(video, detector, verifier)
    (incident,) = result.incidents
    assert [crop.shape for crop in crops] == [BLANK_CROP.shape]
    assert result.verifier == incident.verifier == "scripted" and incident.verifier_error is None
    assert incident.detector_score == pytest.approx(unverified_incident.score, abs=1e-3)
    assert incident.score == shift_score(incident.detector_score, CONFIRM)
    assert (incident.start, incident.end) == pytest.approx((4, 20), abs=0.5)
    assert (result.rejected, unverified_incident.verifier) == ([], None)


def test_verification_calm_video_is_skipped(detector, calm_video):
    verifier, crops = create_scripted_verifier(CONFIRM)
    result = scan_file(calm_video, detector, verifier)
    assert (crops, result.incidents, result.verifier) == ([], [], "scripted")


def test_verification_rejected_candidate_is_retried_with_backoff_and_listed(video, detector):
    verifier, crops = create_scripted_verifier(REJECT)
    result = scan_file(video, detector, verifier)
    (candidate,) = result.rejected
    assert result.incidents == [] and 5 <= len(crops) <= 9
    assert (candidate.start, candidate.end) == pytest.approx((4, 20), abs=2)
    assert candidate.score < 0.5 <= candidate.detector_score
    assert result.to_dict()["rejected"][0]["verifier"] == "scripted"


def test_verification_confirming_retry_lists_no_rejection(video, detector):
    verifier, _ = create_scripted_verifier(REJECT, REJECT, CONFIRM)
    result = scan_file(video, detector, verifier)
    (incident,) = result.incidents
    assert incident.start == pytest.approx(4, abs=0.5) and incident.verifier == "scripted"
    assert result.rejected == []


def test_verification_late_confirmation_is_not_backdated(video, detector):
    verifier, _ = create_scripted_verifier(*[REJECT] * 4, CONFIRM)
    (incident,) = scan_file(video, detector, verifier).incidents
    assert incident.start > 10


@pytest.mark.parametrize(
    ("failure", "expected"),
    [(TimeoutError(), "timeout"), (RuntimeError("broken"), "error"), (np.nan, "error")],
)
def test_verification_failure_keeps_detector_incident(
    failure, expected, video, detector, unverified_incident
):
    result = scan_file(video, detector, create_scripted_verifier(failure)[0])
    (incident,) = result.incidents
    assert (incident.start, incident.end, incident.score) == (
        unverified_incident.start,
        unverified_incident.end,
        unverified_incident.score,
    )
    assert (incident.verifier, incident.verifier_error) == (None, expected)
    assert (result.verifier, result.verifier_error) == (None, expected)


def test_verification_failed_retry_overrides_earlier_rejection(video, detector):
    result = scan_file(video, detector, create_scripted_verifier(REJECT, TimeoutError())[0])
    assert [incident.verifier_error for incident in result.incidents] == ["timeout"]


def test_verification_busy_verifier_gets_only_windows_over_threshold(detector, video, calm_video):
    low_threshold_detector = replace(detector, card=replace(detector.card, threshold=0.005))
    for path, is_busy, is_verified in (
        (calm_video, False, True),
        (calm_video, True, False),
        (video, True, True),
    ):
        verifier, crops = create_scripted_verifier(CONFIRM)
        scan_file(
            path, low_threshold_detector, replace(verifier, is_busy=lambda value=is_busy: value)
        )
        assert bool(crops) is is_verified


def test_verification_low_threshold_opens_no_unverified_incident(detector, calm_video):
    verifier, crops = create_scripted_verifier(REJECT)
    result = scan_file(calm_video, detector, verifier, threshold=0.005)
    assert crops and result.incidents == []


def test_verification_scores_at_threshold_one_predict_first_alert(video, detector):
    def scan_at_threshold(threshold):
        verifier, _ = create_scripted_verifier(-20.0, -12.0, -9.0, -6.0)
        return scan_file(video, detector, verifier, threshold)

    max_score = scan_at_threshold(1.0).score
    assert 0.5 < max_score < 0.99
    assert (
        scan_at_threshold(max_score - 0.01).incidents
        and not scan_at_threshold(max_score + 0.01).incidents
    )


def test_crop_candidate_applies_masks(video, detector):
    verifier, crops = create_scripted_verifier(CONFIRM)
    top_half = [[(0, 0), (1, 0), (1, 0.5), (0, 0.5)]]
    pipeline = DetectionPipeline(detector, verifier, FixedConfig(0.5, top_half))
    windows = list(pipeline.score_groups(pipeline.create_file_reader(video).read_groups()))
    height = crops[0].shape[1]
    assert np.ptp(crops[0][0, : height // 3]) == 0 < np.ptp(crops[0][0, -height // 3 :])
    assert not any(group.frames for window in windows for group in window.groups)


def test_crop_candidate_uses_full_resolution(detector, tmp_path):
    stripes = np.tile(np.int16([-25, -25, -25, 25, 25, 25]), 224 * 3 // 6)[:, None]
    frames = [
        (frame + stripes).clip(0, 255).astype(np.uint8)
        for frame in generate_room_frames(3, (0, 3), size=(672, 384), noise=0)
    ]
    verifier, crops = create_scripted_verifier(CONFIRM)
    scan_file(write_video(tmp_path / "stripes.mp4", frames, FPS), detector, verifier)
    # Scaled up from the detector's input, the stripes would have no flat tops of this contrast.
    assert np.percentile(np.abs(np.diff(crops[0][0].astype(int), axis=1)), 70) > 15


@pytest.mark.parametrize("offset", [CONFIRM, REJECT])
def test_verification_chunked_scan_equals_sequential_scan(offset, detector, long_video):
    verifier, _ = create_scripted_verifier(offset)
    context = ScanContext(detector, ScanOptions(0.5), ThreadConfig(2), verifier=verifier)
    expected = scan_whole_file(context, str(long_video))
    assert len(expected.incidents + expected.rejected) == 1
    assert scan_in_chunks(context, long_video, [30.0, 60.0]) == expected


@pytest.mark.parametrize("script", [(CONFIRM,), (REJECT,), (REJECT, CONFIRM), (TimeoutError(),)])
def test_verification_camera_and_scan_get_same_crops_and_incidents(
    script, video, detector, motion_model, tmp_path
):
    scan_verifier, scan_crops = create_scripted_verifier(*script)
    camera_verifier, camera_crops = create_scripted_verifier(*script)
    expected = scan_file(video, detector, scan_verifier).incidents
    rows, events, _ = play_video(video, motion_model, tmp_path, verifier=camera_verifier)
    assert np.array_equal(scan_crops, camera_crops)
    for key in ("score", "detector_score", "verifier", "verifier_error"):
        assert [getattr(row, key) for row in rows] == [
            getattr(incident, key) for incident in expected
        ]
    assert len(events) == 2 * len(expected)
    for event in events:
        assert event.build_payload()["verifier"] == expected[0].verifier
        assert event.build_payload()["verifier_error"] == expected[0].verifier_error
    if expected:
        assert ("decided alone" in events[0].format_message()) is bool(expected[0].verifier_error)


@pytest.mark.parametrize("is_paused", [True, False])
def test_pause_deadline_during_verification_sheds_no_packet(is_paused, video):
    ring_buffer, stats, packets = PacketRingBuffer(60), CameraStats(), read_file_packets(video)
    for packet in packets:
        ring_buffer.add_packet(replace(packet, arrival_time=packet.time))
    packets[0].connection.ended = True
    with patch_load_shedding_clock() as clock:
        decoder = LoadSheddingDecoder(ring_buffer, stats, threading.Event())
        for index, frame in enumerate(
            decoder.decode_frames(packets[0].connection, lambda time: None)
        ):
            clock.now = max(clock.now, frame.time)
            if index == 5 * FPS:
                with decoder.pause_deadline() if is_paused else nullcontext():
                    clock.now += 3
    assert (stats.dropped_packet_count == 0) is is_paused
