"""Scanning a file sequentially, in chunks, or on a Dask cluster on the loopback interface."""

import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cache

from affray.scanning import chunks
from affray.scanning.executors import ScanContext, ScanOptions, open_thread_executor
from affray.scanning.tasks import scan_whole_file
from tests.support.cameras import generate_room_frames
from tests.support.servers import find_free_port, is_listening, wait_until

FPS = 10


@cache
def generate_two_fight_frames():
    """Return 40 s of frames at `FPS`: two fights, with a motionless interval between them."""
    return [
        *generate_room_frames(14, (2, 9), fps=FPS),
        *generate_room_frames(14, fps=FPS, noise=0),
        *generate_room_frames(12, (1, 8), fps=FPS),
    ]


def scan_file(path, model, verifier=None, threshold=0.5):
    """Scan `path` in this thread, with a loaded `model` and `verifier`."""
    return scan_whole_file(ScanContext(model, ScanOptions(threshold), verifier=verifier), str(path))


def scan_in_chunks(context, path, split_points):
    context = replace(context, cancel_event=threading.Event())
    with open_thread_executor(context) as executor:
        return chunks.scan_chunks(context, executor, str(path), split_points, lambda: 2)


def set_chunk_limits(monkeypatch, max_seconds):
    """Make scans split even small files, into chunks of at most `max_seconds`."""
    monkeypatch.setattr(chunks, "MIN_FILE_BYTES", 0)
    monkeypatch.setattr(chunks, "MIN_CHUNK_SECONDS", 5)
    monkeypatch.setattr(chunks, "MAX_CHUNK_SECONDS", max_seconds)


@contextmanager
def run_dask_cluster(directory):
    """Yield the scheduler's address, its process, and a function that starts a worker process."""
    port = find_free_port()
    address = f"tcp://127.0.0.1:{port}"
    with ExitStack() as stack:

        def start_process(*arguments):
            command = [sys.executable, "-m", "dask", *arguments, "--host=127.0.0.1"]
            command += ["--no-dashboard", "--dashboard-address=127.0.0.1:0"]
            outputs = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            process = stack.enter_context(subprocess.Popen(command, cwd=directory, **outputs))
            stack.callback(process.kill)
            return process

        def start_worker():
            return start_process("worker", address, "--nthreads=1", "--no-nanny")

        scheduler = start_process("scheduler", f"--port={port}")
        wait_until(lambda: is_listening(port))
        yield address, scheduler, start_worker
