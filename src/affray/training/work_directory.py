"""The directory that holds the checkpoints of an unfinished run."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from affray.errors import AffrayError
from affray.utils.filesystem import require_empty_directory, write_atomically

_SETTINGS_FILE = "affray-run.json"
_LOCK_FILE = "affray-run.lock"


@contextmanager
def open_work_directory(output_directory: Path, settings: dict[str, Any]) -> Iterator[Path]:
    """Lock and yield the work directory beside `output_directory`. Delete it on success."""
    directory = output_directory.with_name(f"{output_directory.name}.unfinished")
    with lock_work_directory(directory, settings):
        yield directory
    shutil.rmtree(directory)


@contextmanager
def lock_work_directory(directory: Path, settings: dict[str, Any]) -> Iterator[Path]:
    """Lock and yield `directory`, which must be new or belong to a run with equal `settings`."""
    if not any((directory / name).exists() for name in (_SETTINGS_FILE, _LOCK_FILE)):
        require_empty_directory(directory)
    directory.mkdir(exist_ok=True)
    try:
        lock = FileLock(directory / _LOCK_FILE).acquire(blocking=False)
    except Timeout as error:
        raise AffrayError(
            f"Another run is training in {directory}. Wait for it, or choose another --out."
        ) from error
    with lock:
        # The round trip turns tuples into lists, as in the stored settings.
        _store_settings(directory, json.loads(json.dumps(settings)))
        yield directory


def _store_settings(directory: Path, settings: dict[str, Any]) -> None:
    """Write `settings`, unless `directory` has results from different ones."""
    path = directory / _SETTINGS_FILE
    if path.exists() and any(directory.glob("*/*")):
        stored = json.loads(path.read_bytes())
        if changed_keys := [key for key in settings if stored.get(key) != settings[key]]:
            raise AffrayError(
                f"{directory} holds a run with other {' and '.join(changed_keys)}. "
                "Repeat its command to resume it, or delete that directory to start again."
            )
    write_atomically(path, json.dumps(settings).encode())
