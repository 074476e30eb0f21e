import os
import shutil
from pathlib import Path

import pytest

import affray
from affray.scanning.tasks import scan_whole_file
from tests.support.cameras import write_room_video


def test_scan_resume_rescans_only_invalidated_files(
    motion_model, short_video, run_cli, monkeypatch, tmp_path
):
    fight_video = write_room_video(tmp_path / "a.mp4", 6, (1, 5))
    files = [str(fight_video), str(shutil.copy(short_video, tmp_path / "b.mp4"))]
    scanned_paths = []

    def record_scan(context, path, core_count):
        scanned_paths.append(path)
        return scan_whole_file(context, path, core_count)

    def scan_files(paths=files, **options):
        """Return the results, and the paths that were not in the cache."""
        scanned_paths.clear()
        options = {"model": motion_model, "resume": tmp_path / "cache"} | options
        return affray.scan(paths, **options), sorted(scanned_paths)

    monkeypatch.setattr("affray.scanning.scanner.scan_whole_file", record_scan)
    expected, _ = scan_files(resume=None)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.mp4", "b.mp4"]
    scan_files(files[:1])
    assert scan_files() == (expected, files[1:]) and expected[0].incidents[0].tracks
    assert scan_files() == (expected, [])
    original_stat = Path(files[1]).stat()
    shutil.copyfile(short_video, files[1])
    os.utime(files[1], ns=(original_stat.st_atime_ns, original_stat.st_mtime_ns))
    assert scan_files()[1] == files[1:]
    assert scan_files(threshold=0.9)[1] == scan_files(model="default")[1] == files
    next((tmp_path / "cache").iterdir()).write_text("{")
    assert len(scan_files(model="default")[1]) == 1
    assert "2 of 2 are done already" in run_cli("scan", *files, "--resume", "cache").stderr


@pytest.mark.parametrize(
    ("option", "message"), [("--decoder=abacus", "Choose from"), ("--scheduler=what://", "No Dask")]
)
def test_scan_command_invalid_option_exits_with_code_2(option, message, short_video, run_cli):
    result = run_cli("scan", short_video, option)
    assert result.returncode == 2 and message in result.stderr
