"""The number of available cores, and thread pools of that size."""

import math
import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path


def get_cpu_count() -> int:
    """Return the number of cores that the affinity mask and the cgroup's CPU quota allow."""
    if hasattr(os, "sched_getaffinity"):
        return math.ceil(min(len(os.sched_getaffinity(0)), read_cpu_quota()))
    return os.cpu_count() or 1


@cache
def read_cpu_quota(root_directory: Path = Path("/")) -> float:
    """Return the lowest quota of this process's cgroup and its ancestors, in cores, or infinity."""
    quotas, lines = [math.inf], []
    with suppress(OSError):
        lines = os.fsdecode((root_directory / "proc/self/cgroup").read_bytes()).splitlines()
    for line in lines:
        _, controllers, path = line.split(":", 2)
        if not controllers:  # cgroup v2
            mount, file_names = "sys/fs/cgroup", ["cpu.max"]
        elif "cpu" in controllers.split(","):
            mount, file_names = "sys/fs/cgroup/cpu", ["cpu.cfs_quota_us", "cpu.cfs_period_us"]
        else:
            continue
        cgroup = Path(path.lstrip("/"))
        for ancestor in (cgroup, *cgroup.parents):
            directory = root_directory / mount / ancestor
            with suppress(OSError, ValueError):  # No such file, or a quota of `max`.
                text = " ".join((directory / name).read_text() for name in file_names)
                quota, period = map(int, text.split())
                if quota > 0:
                    quotas.append(quota / period)
    return min(quotas)


@contextmanager
def create_thread_pool(thread_count: int | None = None) -> Iterator[ThreadPoolExecutor]:
    """Yield a pool that, after an error or an interrupt, waits only for its running tasks."""
    pool = ThreadPoolExecutor(thread_count or get_cpu_count())
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
