"""Validating output paths, and writing files and directories atomically."""

import os
import secrets
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from affray.errors import AffrayError


def get_file_signature(path: str | Path) -> str | None:
    """Return a value that changes whenever the file at `path` does, or None if it is missing."""
    try:
        status = Path(path).stat()
    except OSError:
        return None
    # A copy can preserve a file's size and modification time, but never its change time.
    return f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"


def require_new_file(path: Path) -> None:
    if os.path.lexists(path):
        raise AffrayError(f"{path} exists already. Remove it, or choose another name.")
    ensure_directory(path.parent)


def require_empty_directory(path: Path) -> None:
    if path.exists() and not (path.is_dir() and not any(path.iterdir())):
        raise AffrayError(f"{path} is in use already. Choose a new or empty directory.")
    ensure_directory(path if path.exists() else path.parent)


def check_output_directory(path: Path) -> None:
    """Require `path` to be new or empty, after deleting a killed process's staging directory."""
    _remove_stale_staging(path, path)
    require_empty_directory(path)


def ensure_directory(path: Path, mode: int = 0o777) -> None:
    """Create the directory `path` if it is missing, and require it to be writable."""
    try:
        path.mkdir(mode, parents=True, exist_ok=True)
    except OSError as error:
        raise AffrayError(f"Cannot create the directory {path}: {error.strerror}.") from error
    if not os.access(path, os.W_OK):
        raise AffrayError(f"Cannot write in {path}: permission denied.")


def sync_path(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


@contextmanager
def open_atomic_path(path: Path, *, durable: bool = True) -> Iterator[Path]:
    """Yield a temporary path with mode 0600, which replaces `path` if the block succeeds.

    With `durable`, `path` is complete or unchanged even after a power failure.
    """
    temporary_path = path.with_name(f"{path.name}.draft")
    try:
        temporary_path.touch(0o600)
        yield temporary_path
        if durable:
            sync_path(temporary_path)
        temporary_path.replace(path)
    finally:
        temporary_path.unlink(missing_ok=True)


def write_atomically(path: Path, content: bytes, *, durable: bool = True) -> None:
    """Replace `path` with `content`, through `open_atomic_path`."""
    with open_atomic_path(path, durable=durable) as temporary_path:
        temporary_path.write_bytes(content)


@contextmanager
def create_file(path: Path) -> Iterator[Path]:
    """Yield a temporary path, which becomes the new file `path` if the block succeeds.

    Unlike `open_atomic_path`, this never overwrites, and the file gets the default mode.
    """
    require_new_file(path)
    with _create_staging_directory(path, path.parent) as staging_directory:
        yield (temporary_path := staging_directory / "output")
        sync_path(temporary_path)
        require_new_file(path)
        temporary_path.rename(path)


@contextmanager
def create_directory(path: Path) -> Iterator[Path]:
    """Yield a temporary directory, whose content appears at `path` if the block succeeds."""
    check_output_directory(path)
    # An existing directory may be a mount point, which cannot be replaced.
    exists = path.exists()
    with _create_staging_directory(path, path if exists else path.parent) as staging_directory:
        yield staging_directory
        if not exists:
            staging_directory.rename(path)
            return
        for child in sorted(staging_directory.iterdir(), key=Path.is_file):
            child.rename(path / child.name)


@contextmanager
def _create_staging_directory(path: Path, parent: Path) -> Iterator[Path]:
    _remove_stale_staging(path, parent)
    staging_directory = parent / f"{_get_staging_prefix(path)}{secrets.token_hex(4)}"
    try:
        staging_directory.mkdir()
        yield staging_directory
    except OSError as error:
        raise OSError(f"Cannot write {path}: {error.strerror or error}.") from error
    finally:
        shutil.rmtree(staging_directory, ignore_errors=True)


def _remove_stale_staging(path: Path, parent: Path) -> None:
    for stale_directory in parent.glob(f"{_get_staging_prefix(path)}*"):
        shutil.rmtree(stale_directory, ignore_errors=True)


def _get_staging_prefix(path: Path) -> str:
    return f".affray-partial-{zlib.crc32(os.fsencode(path.absolute().name)):08x}-"
