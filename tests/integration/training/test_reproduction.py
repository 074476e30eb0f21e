"""`affray reproduce` and `affray ablate`, on synthetic video."""

import json
from functools import partial

import pytest

from affray.reproduction import ablation
from tests.support.training import TINY_LOCALISER_OPTIONS, TINY_OPTIONS, format_set_flags


def test_reproduce_second_call_reuses_weights_and_lists_missing_variants(clip_directory, run_cli):
    flags = ["--out=runs", "--epochs=2", *format_set_flags(TINY_OPTIONS | {"groups": 2})]
    arguments = ["reproduce", "rwf", clip_directory, *flags]
    (row,) = json.loads(run_cli(*arguments, "--variants=b0", "--json").stdout)["rows"]
    assert sum(row["metrics"]["confusion"].values()) == 4
    low, high = row["accuracy_interval"]
    assert low <= row["metrics"]["accuracy"] <= min(high, row["best_epoch_accuracy"])
    assert row["cost"]["parameters"] == 4_010_110
    result = run_cli(*arguments, "--variants=b0,full")
    assert "b0, val: already trained" in result.stderr
    for expected in ("2 epochs (the paper: 120)", "clips won", "90.25%", "4.48 M"):
        assert expected in result.stdout
    assert "Not run: ltma, tsm" in result.stdout
    assert "a run with other seed" in run_cli(*arguments, "--seed=1").stderr


@pytest.mark.usefixtures("no_onnx_export")
def test_ablate_second_call_reuses_models(box_directory, run_cli, monkeypatch):
    evaluate_in_torch = partial(ablation.evaluate_boxes, backend="torch")
    monkeypatch.setattr(ablation, "evaluate_boxes", evaluate_in_torch)
    flags = ["--out=runs", "--epochs=1", *format_set_flags(TINY_LOCALISER_OPTIONS)]
    arguments = ["ablate", box_directory, *flags]
    (first_row,) = json.loads(run_cli(*arguments, "--variants=none", "--json").stdout)
    result = run_cli(*arguments, "--variants=none,no-cbam", "--json")
    reused_row, added_row = json.loads(result.stdout)
    assert "none: already trained" in result.stderr
    assert (reused_row, reused_row["split"]) == (first_row, "test")
    assert reused_row["parameters"] < added_row["parameters"]
    assert f"{first_row['frame_map']:.3f}" in run_cli(*arguments, "--variants=none").stdout
    assert "a run with other seed" in run_cli(*arguments, "--seed=1").stderr
