import os

import pytest

from affray.errors import StorageError
from affray.service.storage import data_directory as data_directory_module
from affray.service.storage.data_directory import DataDirectory


def test_create_layout_directory_with_other_files_is_rejected_unchanged(tmp_path):
    tmp_path.chmod(0o755)
    (tmp_path / "thesis.txt").touch()
    with pytest.raises(StorageError, match="contains other files"):
        DataDirectory(tmp_path).create_layout()
    assert tmp_path.stat().st_mode & 0o777 == 0o755


@pytest.mark.parametrize("filesystem", ["nfs4", "cifs", "fuse.sshfs"])
def test_create_layout_network_filesystem_is_rejected(filesystem, tmp_path, monkeypatch):
    mounts = [("/", "ext4"), (rf"{tmp_path}/a\040b", filesystem), (rf"{tmp_path}/a\040b/c", "xfs")]
    (tmp_path / "mounts").write_text("".join(f"x {path} {kind} rw 0 0\n" for path, kind in mounts))
    monkeypatch.setattr(data_directory_module, "_MOUNT_TABLE_PATH", tmp_path / "mounts")
    with pytest.raises(StorageError, match=f"network filesystem .{filesystem}"):
        DataDirectory(tmp_path / "a b" / "data").create_layout()
    DataDirectory(tmp_path / "a b" / "c" / "data").create_layout()


def test_set_owner_files_created_by_root_belong_to_directory_owner(tmp_path, monkeypatch):
    directory, owner_id, owner_by_path = DataDirectory(tmp_path / "data"), os.geteuid(), {}
    directory.path.mkdir()
    if owner_id == 0:
        owner_id = 1234
        os.chown(directory.path, owner_id, owner_id)
    original_chown = os.chown

    def record_chown(path, user_id, group_id, **options):
        owner_by_path[path] = user_id
        original_chown(path, user_id, group_id, **options)

    # An unprivileged user can only set their own id, so the calls are checked too.
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(os, "chown", record_chown)
    directory.create_layout()
    directory.get_webhook_secret()
    assert directory.get_site_id() == DataDirectory(directory.path).get_site_id()
    assert [path.stat().st_uid for path in directory.path.iterdir()] == [owner_id] * 3
    assert owner_by_path == dict.fromkeys(directory.path.iterdir(), owner_id)
