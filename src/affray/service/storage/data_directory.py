"""The data directory, which only its owner can read and only one service can use."""

import base64
import hashlib
import os
import re
import secrets
import shutil
import stat
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from affray.errors import StorageError
from affray.utils.filesystem import write_atomically

LOCK_NAME = "lock"
BACKUP_STAGING_NAME = "affray-backup.draft"
"""The subdirectory of its target in which a backup is assembled."""

_IGNORED_NAMES = {"lost+found", ".gitkeep"}
_SECRET_LOCK = threading.Lock()
_MOUNT_TABLE_PATH = Path("/proc/self/mounts")
_NETWORK_FILESYSTEM_PATTERN = re.compile(
    r"nfs4?|cifs|smb3|smbfs|afs|ceph|lustre|fuse\.(sshfs|glusterfs|rclone|s3fs|ceph-fuse)"
)

# Each reserve of free space is a number of bytes, or a fraction of the disk if that is less.
_DATABASE_RESERVE = (200e6, 0.05)
_MEDIA_RESERVE = (2e9, 0.1)


@dataclass(frozen=True)
class DataDirectory:
    path: Path

    @property
    def database_path(self) -> Path:
        return self.path / "affray.db"

    @property
    def media_directory(self) -> Path:
        """Its files are named by incident id, never by a camera's name or a timestamp."""
        return self.path / "incidents"

    @property
    def models_directory(self) -> Path:
        """It holds the site models, which are trained on this data directory's verdicts."""
        return self.path / "models"

    @property
    def api_token_path(self) -> Path:
        return self.path / "api-token"

    def get_password_path(self, user_name: str) -> Path:
        return self.path / f"{user_name}-password"

    def set_owner(self, path: Path) -> None:
        """If run as root, give `path` the directory's owner, so that the service can read it."""
        if os.geteuid() == 0:
            status = self.path.stat()
            for entry in (path, *path.rglob("*")):
                os.chown(entry, status.st_uid, status.st_gid, follow_symlinks=False)

    def create_layout(self) -> None:
        """Create the directory and `media_directory`, accessible only to their owner."""
        _check_local_filesystem(self.database_path)
        try:
            if (self.path / BACKUP_STAGING_NAME).exists() and not self.database_path.exists():
                raise StorageError(f"{self.path} is an unfinished backup. Restore a complete one.")
            self.path.mkdir(0o700, parents=True, exist_ok=True)
            if stat.S_IMODE(self.path.stat().st_mode) & 0o077:
                names = {entry.name for entry in self.path.iterdir()} - _IGNORED_NAMES
                if names and self.database_path.name not in names:
                    raise StorageError(
                        f"{self.path} contains other files, and Affray sets its data directory to "
                        "mode 700. Set data_dir to a new or empty directory."
                    )
                self.path.chmod(0o700)
            if not self.media_directory.is_dir():
                self.media_directory.mkdir(0o700, exist_ok=True)
                self.set_owner(self.media_directory)
        except OSError as error:
            raise StorageError(
                f"Cannot use {self.path} as the data directory: {error.strerror}."
            ) from error
        if not os.access(self.path, os.W_OK):
            raise StorageError(f"Cannot write to {self.path}: permission denied.")

    @contextmanager
    def lock_directory(self) -> Iterator[None]:
        """Hold an exclusive lock, which the operating system releases if the process dies."""
        self.create_layout()
        lock = FileLock(self.path / LOCK_NAME, mode=0o600)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise StorageError(
                f"Another `affray watch` is using {self.path}. Stop it, or set another data_dir."
            ) from None
        try:
            yield
        finally:
            lock.release()

    def get_or_create_secret(self, name: str, generate_value: Callable[[], str]) -> str:
        """Return the secret in the file `name`, after creating it if it is missing or empty."""
        path = self.path / name
        with _SECRET_LOCK:
            if not (path.exists() and path.read_text().strip()):
                write_atomically(path, f"{generate_value()}\n".encode())
                self.set_owner(path)
        return path.read_text().strip()

    def get_webhook_secret(self) -> str:
        return self.get_or_create_secret("webhook-secret", generate_webhook_secret)

    def get_api_token(self) -> str:
        return self.get_or_create_secret(self.api_token_path.name, generate_secret)

    def get_csrf_secret(self) -> str:
        return self.get_or_create_secret("csrf-secret", generate_secret)

    def get_site_id(self) -> str:
        """Return 12 hexadecimal digits that identify this data directory and its backups.

        They derive from a secret that every earlier start created, so this works on a full disk.
        """
        return hashlib.sha256(f"site-id:{self.get_csrf_secret()}".encode()).hexdigest()[:12]

    def has_free_space(self, byte_count: int = 0) -> bool:
        """Return whether `byte_count` bytes of media fit without using the database's reserve."""
        try:
            return self._compute_shortfall(*_DATABASE_RESERVE) + byte_count <= 0
        except OSError:  # The directory was renamed, deleted or unmounted.
            return False

    def get_bytes_to_free(self) -> float:
        """Return the bytes of old media to delete, to restore the reserve for new media."""
        return self._compute_shortfall(*_MEDIA_RESERVE)

    def _compute_shortfall(self, max_reserve_bytes: float, max_reserve_fraction: float) -> float:
        usage = shutil.disk_usage(self.path)
        return min(max_reserve_bytes, max_reserve_fraction * usage.total) - usage.free


def generate_secret() -> str:
    return secrets.token_urlsafe(32)


def generate_webhook_secret() -> str:
    """Return a signing secret in the format of Standard Webhooks."""
    return f"whsec_{base64.b64encode(os.urandom(32)).decode()}"


def _check_local_filesystem(database_path: Path) -> None:
    """Reject network filesystems, which lack the shared memory and locks of SQLite's WAL mode."""
    if not _MOUNT_TABLE_PATH.exists():
        return
    filesystem_types = {}
    for line in _MOUNT_TABLE_PATH.read_bytes().splitlines():
        _, escaped_path, filesystem_type, *_ = line.split(b" ")
        mount_point = re.sub(
            rb"\\([0-7]{3})", lambda match: bytes([int(match[1], 8)]), escaped_path
        )
        filesystem_types[Path(os.fsdecode(mount_point))] = os.fsdecode(filesystem_type)
    parents = Path(os.path.realpath(database_path)).parents
    filesystem = next((filesystem_types[path] for path in parents if path in filesystem_types), "")
    if _NETWORK_FILESYSTEM_PATTERN.fullmatch(filesystem):
        raise StorageError(
            f"{database_path.parent} is on a network filesystem ({filesystem}), where SQLite can "
            "corrupt the database. Set data_dir to a directory on a local disk."
        )
