"""The commands that the benchmarks compare, and the resource usage of running one. Linux only."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.footage import FFMPEG_COMMAND


@dataclass(frozen=True)
class Measurement:
    cpu_seconds: float
    wall_seconds: float
    peak_megabytes: float
    stdout: str


def select_cpus(cpu_count: int) -> set[int]:
    available_cpus = sorted(os.sched_getaffinity(0))
    if len(available_cpus) < cpu_count:
        sys.exit(f"This benchmark requires {cpu_count} CPUs, but has {len(available_cpus)}.")
    return set(available_cpus[:cpu_count])


def measure_command(command: Sequence[object], cpu_count: int = 2) -> Measurement:
    """Run `command` with an affinity of `cpu_count` CPUs. Exit if it fails."""
    cpus = select_cpus(cpu_count)
    with tempfile.TemporaryFile("w+") as stdout:
        start_time = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)),
            stdout=stdout,
            stderr=subprocess.DEVNULL,
            preexec_fn=lambda: os.sched_setaffinity(0, cpus),
        )
        _, status, usage = os.wait4(process.pid, 0)
        wall_seconds = time.perf_counter() - start_time
        stdout.seek(0)
        output = stdout.read()
        # A scan exits with 1 for a `partial` file, which it has still decoded and scored.
        if status and ('"status": "partial"' not in output or '"status": "error"' in output):
            sys.exit(f"Exit code {os.waitstatus_to_exitcode(status)} from {process.args!r}")
        cpu_seconds, peak_megabytes = usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6
        return Measurement(cpu_seconds, wall_seconds, peak_megabytes, output)


def build_affray_command(*arguments: object) -> list[object]:
    return [sys.executable, "-m", "affray", *arguments]


def build_scan_command(path: Path, verifier: str = "default") -> list[object]:
    return build_affray_command("scan", "--json", "--verifier", verifier, path)


def build_decode_command(path: Path, *input_options: object) -> list[object]:
    return [*FFMPEG_COMMAND, *input_options, "-threads", 1, "-i", path, "-f", "null", "-"]
