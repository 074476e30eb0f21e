import pytest

from affray.structures.results import Incident, ScanResult, Track, serialize_incident

TRACK = Track("fight", 0.5, 3, ((1, 0, 0, 0.5, 0.5), (2, 0.5, 0, 1, 0.5)), (0.5, 1.0))


def test_track_at_interpolates_between_boxes_and_is_constant_past_ends():
    assert TRACK.at(1.5) == ((0.25, 0, 0.75, 0.5), 0.75)
    assert (TRACK.at(0), TRACK.at(3)) == (((0, 0, 0.5, 0.5), 0.5), ((0.5, 0, 1, 0.5), 1))


@pytest.mark.parametrize(
    ("error", "incidents", "expected"),
    [(None, [], "ok"), ("truncated", [], "partial"), ("unreadable", None, "error")],
)
def test_scan_result_status_follows_error_and_incidents(error, incidents, expected):
    result = ScanResult("a.mp4", error, 1.0, 1.0, 0.1, "default", 0.5, incidents)
    assert result.status == result.to_dict()["status"] == expected


def test_serialize_incident_track_times_are_relative_to_origin():
    incident = Incident("fight", 0.5, 3, 2, 0.9, (0.5, 0, 1, 0.5), (TRACK,))
    (track,) = serialize_incident(incident, origin=0.5)["tracks"]
    assert (track["start"], track["end"]) == (0, 2.5)
    assert track["boxes"] == [[0.5, 0, 0, 0.5, 0.5], [1.5, 0.5, 0, 1, 0.5]]
