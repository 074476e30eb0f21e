import json
import re
import shutil

import pytest

from affray.inference.model_directory import DEFAULT_MODEL_DIRECTORY
from affray.video.synthetic import FIGHT_INTERVAL


def test_demo_default_model_finds_the_fight_at_its_own_threshold(run_cli, tmp_path):
    result = run_cli("demo")
    assert result.returncode == 0
    assert "synthetic" in result.stderr and "lowered" not in result.stderr
    (interval,) = re.findall(r"fight +[\d.]+ +0:([\d.]+) +0:([\d.]+)", result.stdout)
    assert tuple(map(float, interval)) == pytest.approx(FIGHT_INTERVAL, abs=1.5)
    assert not list(tmp_path.iterdir())


def test_demo_no_incident_lowers_the_threshold_and_reports_it(run_cli, tmp_path):
    card_path = shutil.copytree(DEFAULT_MODEL_DIRECTORY, tmp_path / "strict") / "card.json"
    card_path.write_text(json.dumps(json.loads(card_path.read_text()) | {"threshold": 1}))
    result = run_cli("demo", "--model", "strict")
    assert "lowered the threshold" in result.stderr
    assert "fight" in result.stdout
