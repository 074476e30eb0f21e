"""The main loop: reloads, the order of a stop, and the watchdog."""

import os
import queue
import signal
import subprocess
import sys
from contextlib import contextmanager

from affray.service import runner
from affray.service.settings.loader import build_settings_from_urls
from affray.service.supervisor import ServiceSupervisor

STALLED_WRITER_SCRIPT = """
import threading
from affray.cli.main import main
from affray.service import runner, supervisor
from affray.service.storage.writer import DatabaseWriter

runner._WATCHDOG_TIMEOUT_SECONDS = supervisor._STALL_TIMEOUT_SECONDS = 0.5
DatabaseWriter.flush = lambda self: threading.Event().wait()
main()
"""


def test_run_service_unexpected_reload_error_continues_and_stops_cameras_first(
    short_video, motion_model, tmp_path, monkeypatch, caplog
):
    options = {"data_dir": str(tmp_path / "data"), "model": motion_model, "web": {"port": 0}}
    settings_queue = [build_settings_from_urls([str(short_video)], options)]
    supervisors, camera_counts = [], []

    def load_settings():
        if settings_queue:
            return settings_queue.pop()
        raise RuntimeError(short_video.name)

    def create_supervisor(*arguments):
        supervisors.append(ServiceSupervisor(*arguments))
        return supervisors[0]

    @contextmanager
    def count_cameras(*_):
        camera_counts.append(len(supervisors[0].cameras))
        yield
        camera_counts.append(len(supervisors[0].cameras))

    monkeypatch.setattr(runner, "ServiceSupervisor", create_supervisor)
    monkeypatch.setattr(runner.server, "run_server", count_cameras)
    monkeypatch.setattr(os, "umask", lambda _: 0)
    signals = queue.SimpleQueue()
    for signal_number in (signal.SIGHUP, signal.SIGTERM):
        signals.put(signal_number)
    runner.run_service(load_settings, signals)
    assert "raised RuntimeError" in caplog.text and "previous settings stay active" in caplog.text
    assert camera_counts == [1, 0]


def test_watch_stalled_database_writer_exits_with_1(short_video, motion_model, tmp_path):
    arguments = ["watch", short_video, "--model", motion_model, "--port", "0"]
    command = [sys.executable, "-c", STALLED_WRITER_SCRIPT, *arguments]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert result.returncode == 1 and "Timeout (" in result.stderr
