"""Running `affray train` on the service's data directory, at an admin's request."""

import subprocess
import sys
import threading
from collections import deque
from typing import Any

from affray.inference.model_directory import ModelDirectory
from affray.service.storage.data_directory import DataDirectory


class TrainingProcess:
    """A child process shares the service's cgroup, within which its low priority has effect."""

    def __init__(self, data_directory: DataDirectory) -> None:
        self._data_directory = data_directory
        self._process: subprocess.Popen[str] | None = None
        self._output_lines: deque[str] = deque(maxlen=20)
        self._lock = threading.Lock()

    def start(self, base_model: ModelDirectory) -> bool:
        """Start training from `base_model`. Return False if a training is running already."""
        with self._lock:
            if self._process and self._process.poll() is None:
                return False
            command = [
                sys.executable,
                "-P",
                "-m",
                "affray",
                "train",
                str(self._data_directory.path),
            ]
            self._process = subprocess.Popen(
                [*command, "--from", str(base_model.path)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
            )
            self._output_lines = deque(maxlen=self._output_lines.maxlen)
            arguments = self._process, self._output_lines
            threading.Thread(
                target=_collect_output, args=arguments, name="training", daemon=True
            ).start()
        return True

    def get_status(self) -> dict[str, Any]:
        states = {None: "running", 0: "done"}
        state = states.get(self._process.poll(), "failed") if self._process else "idle"
        return {"state": state, "messages": list(self._output_lines.copy())}

    def close(self) -> None:
        if self._process:
            self._process.terminate()


def _collect_output(process: "subprocess.Popen[str]", output_lines: deque[str]) -> None:
    with process:
        for line in process.stdout or ():
            output_lines.append(line.rstrip())
