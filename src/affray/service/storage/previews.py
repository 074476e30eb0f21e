"""Transcoding clips for browsers, with CPU time that the analysis does not need."""

import logging
import os
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from affray.errors import VideoError
from affray.utils.filesystem import open_atomic_path

log = logging.getLogger(__name__)

MAX_PENDING_JOBS = 32
_NICENESS = 19
_JOIN_TIMEOUT_SECONDS = 1.0


class PreviewJob(NamedTuple):
    incident_id: str
    clip_path: Path
    preview_path: Path


class PreviewQueue:
    """Runs one job at a time, newest first. Above `MAX_PENDING_JOBS`, the oldest job is dropped.

    Each job is a child process: a low-priority thread would be preempted while it holds the GIL.
    """

    def __init__(self, on_written: Callable[[str], None]) -> None:
        """`on_written` receives the incident's id, on the queue's thread."""
        self._on_written = on_written
        self._pending_jobs: deque[PreviewJob] = deque(maxlen=MAX_PENDING_JOBS)
        self._active_job: PreviewJob | None = None
        self._process: subprocess.Popen[str] | None = None
        self._is_closed = False
        self._condition = threading.Condition()
        self._thread = threading.Thread(target=self._run_jobs, name="previews", daemon=True)
        self._thread.start()

    def submit_job(self, job: PreviewJob, timeout: float = 0.0) -> None:
        """Make `job` the next to run, and wait up to `timeout` seconds for it to end."""
        with self._condition:
            with suppress(ValueError):
                self._pending_jobs.remove(job)
            if job != self._active_job:
                self._pending_jobs.append(job)
            self._condition.notify_all()
            self._condition.wait_for(
                lambda: job not in (self._active_job, *self._pending_jobs), timeout
            )

    def close(self, timeout: float) -> None:
        """Cancel the jobs that have not ended after `timeout` seconds."""
        with self._condition:
            self._condition.wait_for(lambda: not (self._active_job or self._pending_jobs), timeout)
            self._is_closed = True
            self._pending_jobs.clear()
            if self._process:
                self._process.kill()
            self._condition.notify_all()
        self._thread.join(_JOIN_TIMEOUT_SECONDS)

    def _run_jobs(self) -> None:
        while job := self._wait_for_job():
            try:
                if job.clip_path.exists() and not job.preview_path.exists():
                    self._write_preview(job)
            except Exception as error:  # The other jobs must still run.
                if not self._is_closed:
                    log.warning("Cannot create a preview of %s: %s", job.clip_path.name, error)

    def _wait_for_job(self) -> PreviewJob | None:
        with self._condition:
            self._active_job = None
            self._condition.notify_all()
            self._condition.wait_for(lambda: self._pending_jobs or self._is_closed)
            self._active_job = None if self._is_closed else self._pending_jobs.pop()
            return self._active_job

    def _write_preview(self, job: PreviewJob) -> None:
        with open_atomic_path(job.preview_path) as temporary_path:
            command = [
                sys.executable,
                "-Pm",
                "affray.video.encoding.preview",
                str(job.clip_path),
                str(temporary_path),
            ]
            # Its own process group keeps a terminal's Ctrl-C from reaching it.
            with subprocess.Popen(
                command, stderr=subprocess.PIPE, text=True, process_group=0
            ) as self._process:
                with suppress(OSError):
                    os.setpriority(os.PRIO_PROCESS, self._process.pid, _NICENESS)
                _, message = self._process.communicate()
            if exit_status := self._process.returncode:
                raise VideoError(
                    message.strip().rpartition("\n")[2] or f"exit exit_status {exit_status}"
                )
        if job.clip_path.exists():
            self._on_written(job.incident_id)
        else:  # The incident was deleted during the transcoding.
            job.preview_path.unlink(missing_ok=True)
