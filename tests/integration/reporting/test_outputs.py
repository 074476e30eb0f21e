"""A scan's outputs are complete or absent, even after a signal or on a full disk."""

import errno
import os
import signal
import subprocess
import sys
import time

import pytest

import affray
from tests.support.video import generate_moving_square, write_video


@pytest.mark.parametrize("signal_number", [signal.SIGINT, signal.SIGTERM])
def test_scan_signal_during_report_leaves_only_csv(signal_number, tmp_path):
    name = write_video(tmp_path / "大厅.mp4", generate_moving_square(20)).name
    command = [sys.executable, "-m", "affray", "scan", name, "--threshold=0", "--csv=a.csv"]
    with subprocess.Popen(
        [*command, "--report=report", "--annotate=annotated"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not list(tmp_path.glob(".affray-*/media/*")):
            time.sleep(0.002)
        process.send_signal(signal_number)
    assert process.returncode == 130
    assert {path.name for path in tmp_path.iterdir()} == {name, "a.csv"}


def test_scan_csv_inside_report_directory_writes_both(short_video, run_cli, tmp_path):
    assert run_cli("scan", short_video, "--report", "out", "--csv", "out/a.csv").returncode == 0
    assert {path.name for path in (tmp_path / "out").iterdir()} == {"index.html", "media", "a.csv"}


def test_scan_resume_on_full_disk_warns_and_continues(
    short_video, model, monkeypatch, caplog, tmp_path
):
    def raise_disk_full(*args, **kwargs):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("affray.scanning.result_cache.write_atomically", raise_disk_full)
    assert affray.scan(short_video, model=model, resume=tmp_path)[0].status == "ok"
    assert "Cannot save progress" in caplog.text
