import json

from tests.support.video import generate_moving_square, write_video


def test_eval_matches_scan_scores_and_excludes_unreadable_clips(run_cli, motion_model, tmp_path):
    write_video(tmp_path / "data/fight/a.mp4", generate_moving_square(3, jitter=10))
    write_video(tmp_path / "data/calm/b.mp4", generate_moving_square(3))
    (tmp_path / "data/calm/c.mp4").touch()
    arguments = "data", "--model", motion_model
    result = run_cli("eval", *arguments, "--json")
    evaluation = json.loads(result.stdout)
    scan_rows = map(json.loads, run_cli("scan", *arguments, "--json").stdout.splitlines())
    expected_scores = {row["path"]: row["score"] for row in scan_rows}
    assert len(set(expected_scores.values())) == 3
    assert {row["path"]: row["score"] for row in evaluation["clips"]} == expected_scores
    assert (result.returncode, sum(evaluation["confusion"].values())) == (1, 2)
    table = run_cli("eval", *arguments).stdout
    assert all(text in table for text in ("AUC", "Miss rate", "Not flagged", "the file is empty"))
