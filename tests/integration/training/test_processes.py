"""Training in several processes, and resuming after a process is killed."""

import json
import logging
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from unittest.mock import patch

import psutil
import pytest

import affray
from tests.support.training import TINY_DEFAULT_OPTIONS, format_set_flags

pytestmark = pytest.mark.usefixtures("no_onnx_export")

# The command line, with a checkpoint after each step. In step 6 it waits to be killed.
BLOCKING_COMMAND_SCRIPT = """
import datetime, sys
from affray.cli.main import main
from affray.training import trainer

class BlockingProgressLogger(trainer.ProgressLogger):
    def update(self, completed_count, detail=""):
        if completed_count == 6:
            print("blocked", flush=True)
            sys.stdin.read()

trainer.ProgressLogger = BlockingProgressLogger
trainer._CHECKPOINT_INTERVAL = datetime.timedelta(microseconds=1)
main()
"""


def list_listening_addresses():
    """Return the addresses on which this process and its descendants listen."""
    processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
    process_ids = {process.pid for process in processes}
    return {
        connection.laddr
        for connection in psutil.net_connections()
        if connection.pid in process_ids and connection.status == psutil.CONN_LISTEN
    }


def collect_listening_addresses(stop_event):
    addresses = set()
    while not stop_event.wait(0.25):
        addresses |= list_listening_addresses()
    return addresses


def test_train_after_sigkill_resumes_to_identical_weights(clip_directory, tmp_path, run_cli):
    flags = ["--epochs=4", "--seed=3", *format_set_flags(TINY_DEFAULT_OPTIONS)]
    reference = run_cli("train", clip_directory, "--out=reference", *flags)
    assert reference.stderr.startswith("Found 13 clips: 7 fight, 6 calm")
    assert "broken.mp4: it is not a video" in reference.stderr
    assert "step: 12 of 12" in reference.stderr
    assert str(clip_directory.parent) not in (tmp_path / "reference/card.json").read_text()

    arguments = ["train", str(clip_directory), f"--out={tmp_path / 'model'}", *flags]
    command = [sys.executable, "-c", BLOCKING_COMMAND_SCRIPT, *arguments]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline().strip() == b"blocked"
            assert "Another run is training" in run_cli(*arguments).stderr
        finally:
            process.kill()
    mismatched = run_cli(*arguments, "--seed=4")
    assert mismatched.returncode == 2
    assert "a run with other seed" in mismatched.stderr
    assert "resuming after step 5" in run_cli(*arguments).stderr
    actual, expected = (tmp_path / name / "weights.safetensors" for name in ("model", "reference"))
    assert actual.read_bytes() == expected.read_bytes()


def test_train_two_devices_halves_the_steps_and_listens_only_on_loopback(
    clip_directory, tmp_path, capfd, caplog
):
    options = TINY_DEFAULT_OPTIONS | {"epochs": 40, "learning_rate": 5e-3, "devices": 2}
    existing_addresses, stop_event = list_listening_addresses(), Event()
    caplog.set_level(logging.INFO, "affray")
    # Lightning sets environment variables for the processes that it spawns.
    with patch.dict(os.environ), ThreadPoolExecutor(1) as pool:
        addresses = pool.submit(collect_listening_addresses, stop_event)
        try:
            affray.train(clip_directory, tmp_path / "model", options=options, seed=3)
        finally:
            stop_event.set()
    assert {address.ip for address in addresses.result() - existing_addresses} == {"127.0.0.1"}
    assert capfd.readouterr().err.count("step: 60 of 60") == 1
    model = affray.load_model(tmp_path / "model", backend="torch")
    assert affray.evaluate(clip_directory, model=model).metrics.auc == 1


def test_train_folds_in_two_jobs_hold_out_each_group_once(clip_directory, tmp_path):
    paths = sorted(clip_directory.glob("*/*/[0-9]*.mp4"))
    rows = [f"{path},{path.parent.name},camera {int(path.stem) // 4}" for path in paths]
    (tmp_path / "clips.csv").write_text("\n".join(["path,label,group", *rows]))
    options = TINY_DEFAULT_OPTIONS | {"epochs": 1}
    card = affray.train(tmp_path / "clips.csv", tmp_path / "m", options=options, folds=2, jobs=2)
    scores = list(map(json.loads, (tmp_path / "m/held_out.jsonl").read_text().splitlines()))
    assert sorted(row["clip"] for row in scores) == sorted(path.name for path in paths)
    assert len({(row["group"], row["fit"]) for row in scores}) == 4
    assert card.training["held_out"]["clips"] == 16
    assert card.training["averaged"]
