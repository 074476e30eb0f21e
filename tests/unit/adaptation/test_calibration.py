"""How masks, `min_duration` and verdicts decide what `calibrate` counts as a false alarm."""

import pytest

import affray
from affray.service.storage.audit import record_command
from affray.service.storage.overrides import set_override
from affray.utils.time import format_timestamp
from tests.support.scores import WHOLE_FRAME, add_score_day, add_scored_incident


def calibrate_camera(data_directory, **options):
    (result,) = affray.calibrate(data_directory.path, 4, **options)
    return result


def add_day_with_incidents(database, **overrides):
    for started_at in add_score_day(database):
        add_scored_incident(database, "yard", started_at, score=0.9, **overrides)


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [
        ({"verdict": "false_alarm"}, 0.905),
        ({"verdict": "fight"}, 0.25),
        ({"verdict": "fight", "model": "another"}, 0.25),
        ({"verdict": None}, None),
    ],
)
def test_calibrate_only_false_alarms_raise_threshold(overrides, expected, database, data_directory):
    add_day_with_incidents(database, **overrides)
    result = calibrate_camera(data_directory)
    assert (result.threshold, result.stored) == (expected, expected is not None)


def test_calibrate_unreviewed_incidents_count_only_on_request(database, data_directory):
    add_day_with_incidents(database)
    assert "without a verdict (12)" in calibrate_camera(data_directory).why_not
    assert calibrate_camera(data_directory, unreviewed_as_false=True).threshold == 0.905
    # That threshold is now the current one, so the incidents no longer raise it.
    assert calibrate_camera(data_directory).threshold == 0.905


def test_calibrate_deleted_fights_are_excluded(database, data_directory):
    for started_at in map(format_timestamp, add_score_day(database)):
        with database.begin_write() as session:
            details = {"camera": "yard", "started_at": started_at, "verdict": "fight"}
            record_command(session, "deleted", "id", **details)
    assert calibrate_camera(data_directory).threshold == 0.25


def test_calibrate_scores_under_another_mask_are_excluded(database, data_directory):
    add_score_day(database)
    with database.begin_write() as session:
        set_override(session, "yard", areas=[WHOLE_FRAME])
    assert calibrate_camera(data_directory).hours == 0
    add_score_day(database, 1, 0.4, {"drawn": [WHOLE_FRAME]})
    result = calibrate_camera(data_directory)
    assert (result.hours, result.threshold) == (24, 0.405)


def test_calibrate_alarms_below_min_duration_are_excluded(database, data_directory):
    add_score_day(database, config={"min_duration": 5})
    assert calibrate_camera(data_directory).threshold == 0.25


@pytest.mark.parametrize("alarms_per_day", [0, -1, float("inf"), float("nan")])
def test_calibrate_invalid_rate_reports_parameter(alarms_per_day, tmp_path):
    with pytest.raises(affray.AffrayError, match=f"alarms_per_day .* got {alarms_per_day}"):
        affray.calibrate(tmp_path, alarms_per_day)
