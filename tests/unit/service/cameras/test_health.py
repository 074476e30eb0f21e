from dataclasses import replace

import pytest

from affray.service.cameras.health import HealthMonitor, HealthSample
from affray.service.settings.camera import CameraSettings
from affray.service.storage.alert_state import CameraAlertState
from tests.support.playback import UNUSED_URL


def advance_sample(sample, state):
    """Return the sample one second after `sample`, for a camera that is in `state`."""
    has_packets = state not in ("silent", "auth failed")
    is_scored = state in ("healthy", "frozen", "covered", "main down")
    return replace(
        sample,
        time=sample.time + 1,
        last_packet_time=sample.time + 1 if has_packets else sample.last_packet_time,
        auth_failed=state == "auth failed",
        packet_count=sample.packet_count + 10 * (state != "silent"),
        dropped_packet_count=sample.dropped_packet_count + 10 * (state == "shed"),
        scored_seconds=sample.scored_seconds + is_scored,
        unscored_seconds=sample.unscored_seconds + (state == "slow"),
        idle_seconds=sample.idle_seconds + (state == "slow" or "still" in state),
        motion_count=sample.motion_count + (state in ("healthy", "slow", "main down")),
        main_error="connection refused" if state.startswith("main down") else None,
        is_frozen=state in ("frozen", "covered"),
        is_covered=state.endswith("covered"),
    )


def list_health_events(script, **initial_state):
    """Return the events for `script`, which is pairs of a duration in seconds and a state."""
    alert_state, sample, events = CameraAlertState(**initial_state), HealthSample(0), []
    monitor = HealthMonitor("a", CameraSettings(url=UNUSED_URL), started_at=0)
    for seconds, state in script:
        for _ in range(seconds):
            sample = advance_sample(sample, state)
            if transition := monitor.evaluate_sample(sample, alert_state):
                event, state_changes = transition
                alert_state = replace(alert_state, **state_changes)
                kind = event.kind.removeprefix("camera.")
                events.append(f"{kind} {event.details.get('reason', '')}".strip())
    return events


@pytest.mark.parametrize(
    ("state", "seconds", "expected"),
    [
        ("silent", 12, []),
        ("silent", 30, ["offline silent", "online"]),
        ("auth failed", 1, ["offline login", "online"]),
        ("frozen", 10, []),
        ("frozen", 99, ["fault frozen", "recovered frozen"]),
        ("covered", 99, ["fault covered", "recovered covered"]),
        ("slow", 99, ["fault too_slow", "recovered too_slow"]),
        ("slow", 3, ["fault too_slow", "recovered too_slow"]),
        ("slow", 1, []),
        ("still", 99, []),
        ("still covered", 99, ["fault covered", "recovered covered"]),
        ("main down", 99, ["fault main_stream", "recovered main_stream"]),
        ("shed", 2, []),
        ("shed", 99, ["fault overloaded", "recovered overloaded"]),
        ("garbled", 99, ["fault unreadable", "recovered unreadable"]),
    ],
)
def test_health_temporary_state_gives_expected_events(state, seconds, expected):
    assert list_health_events([(40, "healthy"), (seconds, state), (90, "healthy")]) == expected


def test_health_slow_camera_in_still_scene_keeps_fault():
    assert list_health_events([(20, "slow"), (99, "still")] * 3) == ["fault too_slow"]


def test_health_main_stream_fault_hides_no_other_fault():
    events = list_health_events([(40, "main down"), (30, "main down still covered")])
    assert events == ["fault main_stream", "fault covered"]


def test_health_alternating_load_shedding_gives_one_fault():
    periods = [(20, "shed"), (40, "healthy")] * 5
    assert list_health_events([(40, "healthy"), *periods]) == ["fault overloaded"]


def test_health_camera_that_never_responds_is_offline():
    assert list_health_events([(30, "silent")]) == ["offline silent"]


def test_health_late_first_keyframe_gives_no_event():
    assert list_health_events([(10, "silent"), (12, "garbled"), (60, "healthy")]) == []


def test_health_restart_neither_repeats_fault_nor_omits_recovery():
    stored_state = {"offline": True, "fault": "frozen"}
    assert list_health_events([(10, "healthy"), (60, "frozen")], **stored_state) == ["online"]
    assert list_health_events([(60, "healthy")], **stored_state) == ["online", "recovered frozen"]
