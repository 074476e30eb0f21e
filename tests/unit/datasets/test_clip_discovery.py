import pytest

from affray.datasets.clip_discovery import find_clips
from affray.errors import DatasetError
from tests.support.datasets import write_files


def create_empty_files(root, *names):
    return write_files(root, dict.fromkeys(names, ""))


@pytest.mark.parametrize(
    ("fight_name", "calm_name"),
    [
        ("fight/a.mp4", "noFight/a.mp4"),
        ("Violent/a.mp4", "Non-Violent/a.mp4"),
        ("Violence/V_1.mp4", "NonViolence/NV_1.mp4"),
        ("fights/newfi1.avi", "noFights/1.mpg"),
        ("fi1_xvid.avi", "no1_xvid.avi"),
        ("set/Fight/0/a.mp4", "set/non_fight/1/a.mp4"),
        ("1/a.mp4", "0/a.mp4"),
        ("fight/no1.mp4", "calm/fi1.mp4"),
    ],
)
def test_find_clips_known_layout_infers_labels_from_paths(fight_name, calm_name, tmp_path):
    clips = find_clips(create_empty_files(tmp_path, fight_name, calm_name, "README.txt"))
    expected = {tmp_path / fight_name: True, tmp_path / calm_name: False}
    assert {clip.path: clip.fight for clip in clips} == expected


def test_find_clips_combines_directory_splits_with_table_groups(tmp_path):
    create_empty_files(tmp_path, "train/Fight/a.avi", "val/NonFight/b.avi")
    (tmp_path / "clips.csv").write_text("path,label,group\nval/NonFight/b.avi,calm,lobby\n")
    actual = [(clip.split, clip.label, clip.group) for clip in find_clips(tmp_path)]
    assert actual == [("train", "fight", None), ("val", "calm", "lobby")]


def test_find_clips_unlabelled_video_is_logged(tmp_path, caplog):
    assert len(find_clips(create_empty_files(tmp_path, "fight/a.mp4", "maybe/north1.mp4"))) == 1
    assert "north1.mp4" in caplog.text


def test_find_clips_no_labels_reports_supported_layouts(tmp_path):
    with pytest.raises(DatasetError, match="directories named fight and calm"):
        find_clips(create_empty_files(tmp_path, "a.mp4"))
