import errno

import pytest

from affray.utils.filesystem import create_directory, create_file


@pytest.mark.parametrize("create_output", [create_file, create_directory])
def test_create_output_full_disk_leaves_nothing(create_output, tmp_path):
    with (
        pytest.raises(OSError, match=r"Cannot write .*out"),
        create_output(tmp_path / "out") as path,
    ):
        (path / "file" if path.is_dir() else path).write_text("partial")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert not list(tmp_path.iterdir())
