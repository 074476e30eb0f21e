import shutil

import numpy as np
import pytest

import affray
from tests.support.reports import HOSTILE_FILE_NAME, add_tracks, find_red_pixels
from tests.support.video import build_video_variants, generate_moving_square, read_frames


@pytest.mark.parametrize("variant", ["mpeg4", "rotated 90", "non-square pixels"])
def test_annotate_any_variant_draws_each_track_for_its_duration(variant, model, tmp_path):
    source = build_video_variants(list(generate_moving_square(4)))[variant](tmp_path)
    (result,) = affray.scan(source, model=model, threshold=0)
    (path,) = affray.annotate([add_tracks(result)], tmp_path / "out")
    masks = [find_red_pixels(frame) for frame in read_frames(path)]
    assert [index for index, mask in enumerate(masks) if mask.any()] == list(range(25, 75))
    assert len(masks) == 100
    for index, column, bottom in ((25, 120, 0.5), (50, 120, 0.7), (50, 30, 0.9)):
        assert np.flatnonzero(masks[index][:, column]).max() == pytest.approx(bottom * 96, abs=2)


def test_scan_annotate_name_collision_overwrites_nothing(short_video, run_cli, tmp_path):
    for name in ("in/a/cam.mp4", "in/b/CAM.avi", f"in/{HOSTILE_FILE_NAME}"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(short_video, tmp_path / name)
    (tmp_path / "in/empty.mp4").touch()
    assert "Wrote 3 videos in out" in run_cli("scan", "in", "--annotate", "out").stderr
    names = {path.name for path in (tmp_path / "out").iterdir()}
    assert names > {"cam-annotated.mp4", "CAM-annotated-2.mp4"}
    for arguments in (["--annotate", "out"], ["--annotate", "new", "--report", "new"]):
        process = run_cli("scan", "in", *arguments)
        assert (process.returncode, process.stdout) == (2, "")
