"""Leases and expiry for the training cache. Every command prunes it, so this needs no PyTorch.

Beside each entry's directory, `ENTRY.sources` lists its videos, and its modification time is the
entry's last use. Each process locks a lease file that lists the entries that it is using.
"""

import atexit
import json
import logging
import os
import platform
import re
import shutil
import time
import uuid
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

log = logging.getLogger(__name__)

MAX_IDLE_DAYS = 7
TEMPORARY_PREFIX = "draft-"
"""Starts the name of an entry directory that is being written or deleted."""

_SECONDS_PER_DAY = 86400
_ENTRY_NAME_PATTERN = re.compile(
    rf"(?:{TEMPORARY_PREFIX})?([0-9a-f]{{32}})(?:-\w+|\.sources)?|{TEMPORARY_PREFIX}\w{{8}}"
)
"""Nothing else is ever deleted, since `--cache` may name a directory that holds other files."""

_PRUNE_MARKER_FILE = "pruned"
"""Its modification time is the time of the last pruning."""

_leases: dict[Path, FileLock] = {}


def get_default_cache_directory() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "affray"


def lease_entry(entry: Path, video: Path) -> None:
    """Record `video` as a source of `entry`, and protect `entry` until this process exits."""
    root = entry.parent.absolute()
    if not os.access(root, os.W_OK):
        return
    with _lock_cache(root):
        if root not in _leases or not os.path.exists(_leases[root].lock_file):  # noqa: PTH110
            _leases[root] = FileLock(root / f"lease-{uuid.uuid4().hex}.lock", thread_local=False)
            _leases[root].acquire()
        with Path(_leases[root].lock_file).with_suffix(".entries").open("a") as file:
            file.write(f"{entry.name}\n")
        sources = _read_sources(entry) | {str(video.absolute()): _get_fingerprint(video)}
        entry.with_suffix(".sources").write_text(json.dumps(sources))


@atexit.register
def release_leases() -> None:
    while _leases:
        _leases.popitem()[1].release()


def prune_cache(root: Path, *, expired_only: bool = True) -> tuple[int, int]:
    """Return the number of deleted entries, and the number of entries skipped as leased."""
    if not os.access(root, os.W_OK):
        return 0, 0
    deleted_count = leased_count = 0
    with _lock_cache(root):
        leased_names = _get_leased_entries(root)
        for path in sorted(root.iterdir()):
            if not (match := _ENTRY_NAME_PATTERN.fullmatch(path.name)):
                continue
            if match[1] in leased_names:
                leased_count += path.is_dir()
            elif path.suffix == ".sources":
                # The file sorts after its entry, so an expired entry is already deleted.
                if not path.with_suffix("").exists():
                    path.unlink()
            elif path.name.startswith(TEMPORARY_PREFIX):
                shutil.rmtree(path)
            elif (path / "index.json").exists() and (not expired_only or _is_expired(path)):
                # Renaming is atomic, so an interrupt cannot leave a partial entry.
                temporary_name = f"{TEMPORARY_PREFIX}{path.name}-{uuid.uuid4().hex}"
                shutil.rmtree(path.rename(root / temporary_name))
                deleted_count += 1
        (root / _PRUNE_MARKER_FILE).touch()
    return deleted_count, leased_count


def prune_default_cache_daily() -> None:
    """Prune at most once a day. Every command calls this, so frames expire without training."""
    try:
        root = get_default_cache_directory()
        marker = root / _PRUNE_MARKER_FILE
        if not marker.exists() or abs(time.time() - marker.stat().st_mtime) > _SECONDS_PER_DAY:
            prune_cache(root)
    except (OSError, RuntimeError) as error:
        log.warning("Cannot prune the training cache: %s", error)


def _lock_cache(root: Path) -> FileLock:
    return FileLock(root / "cache.lock")


def _get_leased_entries(root: Path) -> set[str]:
    """Return the names of leased entries, and delete the leases of processes that have exited."""
    leased_names: set[str] = set()
    for entries_path in root.glob("lease-*.entries"):
        lock_path = entries_path.with_suffix(".lock")
        try:
            with FileLock(lock_path, blocking=False):
                entries_path.unlink()
            lock_path.unlink(missing_ok=True)
        except Timeout:
            leased_names.update(entries_path.read_text().split())
    return leased_names


def _is_expired(entry: Path) -> bool:
    sources = _read_sources(entry)
    last_use_time = (entry.with_suffix(".sources") if sources else entry).stat().st_mtime
    if abs(time.time() - last_use_time) > MAX_IDLE_DAYS * _SECONDS_PER_DAY:
        return True
    # Source videos that were recorded by another host cannot be checked from this one.
    return bool(sources) and all(
        fingerprint[0] == platform.node() and fingerprint != _get_fingerprint(Path(video))
        for video, fingerprint in sources.items()
    )


def _read_sources(entry: Path) -> dict[str, list[str | int]]:
    with suppress(OSError, ValueError):
        return dict(json.loads(entry.with_suffix(".sources").read_bytes()))
    return {}


def _get_fingerprint(video: Path) -> list[str | int]:
    """Return the host name, and the size and modification time of `video` if it exists."""
    with suppress(OSError):
        status = video.stat()
        return [platform.node(), status.st_size, status.st_mtime_ns]
    return [platform.node()]
