import csv
import json
import shutil

import pytest

RESULT_KEYS = [
    *("path", "status", "error", "duration", "analysed", "score", "model", "threshold"),
    *("incidents", "verifier", "verifier_error", "rejected", "gaps", "unscored", "assumed_fps"),
    "end_verified",
]
INCIDENT_KEYS = [
    *("label", "start", "end", "peak", "score", "box", "tracks"),
    *("detector_score", "verifier", "verifier_error"),
]


@pytest.fixture
def run_scan(run_cli, motion_model):
    return lambda *arguments: run_cli("scan", *arguments, "--model", motion_model)


def test_scan_json_prints_only_one_line_per_file(run_scan, short_video, tmp_path):
    (tmp_path / "cams").mkdir()
    shutil.copy(short_video, tmp_path / "cams/\udcbc.mp4")
    (tmp_path / "cams/empty.mp4").touch()
    (tmp_path / "cams/notes.txt").touch()
    result = run_scan("cams", "--json", "--threshold", 0)
    rows = {row["path"]: row for row in map(json.loads, result.stdout.splitlines())}
    ok_row, error_row = rows.pop("cams/\udcbc.mp4"), rows.pop("cams/empty.mp4")
    assert (result.returncode, rows) == (1, {})
    assert list(ok_row) == list(error_row) == RESULT_KEYS
    assert [error_row[key] for key in ("status", "score", "incidents")] == ["error", None, None]
    (incident,) = ok_row["incidents"]
    assert list(incident) == INCIDENT_KEYS
    assert (incident["start"], incident["end"], incident["score"]) == (0, 4, ok_row["score"])
    assert "Skipped cams/notes.txt" in result.stderr


def test_scan_table_escapes_markup_and_control_characters(run_scan, short_video, tmp_path):
    shutil.copy(short_video, tmp_path / "[bold]a\x1b[2J:smile:.mp4")
    result = run_scan(".", "--threshold", 1)
    assert result.returncode == 0
    assert "[bold]a\\x1b[2J:smile:.mp4" in result.stdout
    assert "no incident" in result.stdout


def test_scan_csv_has_clock_times_and_no_formulas(run_scan, short_video, tmp_path):
    names = ["=SUM(1)_20260314_235958.mp4", "\udcbc_20260101_000000.mp4"]
    shutil.copy(short_video, tmp_path / names[0])
    (tmp_path / names[1]).touch()
    run_scan(*names, "--csv", "out.csv", "--threshold", 0, "--start-time", "%Y%m%d_%H%M%S")
    ok_row, error_row = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert ok_row["path"] == f"'{names[0]}"
    assert (ok_row["label"], ok_row["end_time"]) == ("fight", "2026-03-15T00:00:02.000")
    assert error_row["path"].startswith("\\xbc")
    assert (error_row["status"], error_row["file_score"]) == ("error", "")


def test_scan_start_time_keeps_its_utc_offset(run_scan, short_video):
    start_time = "2026-03-14 21:30+01:00"
    result = run_scan(short_video, "--json", "--threshold", 0, "--start-time", start_time)
    assert json.loads(result.stdout)["incidents"][0]["end_time"] == "2026-03-14T21:30:04.000+01:00"
