import re
import shutil

import pytest

from affray.datasets.box_discovery import find_boxes, has_boxes
from affray.errors import DatasetError
from tests.support.datasets import (
    BOX,
    INVALID_COORDINATES,
    add_yowo_video,
    get_tube_frames,
    write_files,
)


@pytest.fixture
def yowo_root(tmp_path):
    add_yowo_video(tmp_path, "Fall/v_Fall_g08_c01", dict.fromkeys([2, 3], "1 20 20 100 60\n"))
    labels = {5: "2 20.0 20 100 60"}
    return add_yowo_video(tmp_path, "Fight/b", labels, "testlist.txt", extension="png")


def test_read_yowo_standard_layout_returns_tubes_groups_and_splits(yowo_root):
    assert has_boxes(yowo_root)
    dataset = find_boxes(yowo_root)
    fall, fight = dataset.videos
    assert dataset.classes == ("Fall", "Fight")
    assert fall.path == yowo_root / "rgb-images/Fall/v_Fall_g08_c01"
    assert fall.source == yowo_root / "labels/Fall/v_Fall_g08_c01"
    assert (fall.size, fall.frame_count) == ((200, 100), 5)
    assert (fall.group, fall.split) == ("Fall_g08", "train")
    assert (fight.group, fight.split) == (None, "test")
    tubes = [(tube.label, tube.boxes) for tube in fall.tubes + fight.tubes]
    assert tubes == [("Fall", {1: BOX, 2: BOX}), ("Fight", {4: BOX})]


def test_read_yowo_ignores_byte_order_marks_whitespace_and_hidden_files(yowo_root):
    expected = find_boxes(yowo_root)
    files = {
        "trainlist.txt": "\ufeffFall\\v_Fall_g08_c01\\00002.txt \r\n\r\n",
        "testlist.txt": "\n./labels/Fight/b/00005.txt\rFight/b/00005.txt",
        "labels/Fight/b/00005.txt": "\ufeff\r\n2.0\t20  20 100 60 \r\n\r\n",
        "labels/.hidden/a": "",
        "rgb-images/Fight/b/._00001.png": "",
    }
    assert find_boxes(write_files(yowo_root, files)) == expected


def test_read_yowo_links_boxes_by_iou(tmp_path):
    left, middle, right = "1 0 0 80 100\n", "1 40 0 120 100\n", "1 150 0 200 100\n"
    labels = {1: left + middle, 2: middle + left, 3: middle + right, 5: right}
    (video,) = find_boxes(add_yowo_video(tmp_path, "Fight/a", labels)).videos
    assert get_tube_frames(video) == [[0, 1], [0, 1, 2], [2], [4]]
    assert all(len(set(tube.boxes.values())) == 1 for tube in video.tubes)


def test_read_yowo_video_with_two_classes_keeps_both(yowo_root):
    write_files(yowo_root, {"labels/Fight/b/00004.txt": "1 20 20 100 60"})
    tubes = find_boxes(yowo_root).videos[1].tubes
    assert [(tube.label, *tube.boxes) for tube in tubes] == [("Fall", 3), ("Fight", 4)]


def test_read_yowo_non_alphabetical_class_ids_use_directory_names(tmp_path):
    add_yowo_video(tmp_path, "Calm/a", {1: ""})
    calm, fight = find_boxes(add_yowo_video(tmp_path, "Fight/b", {1: "1 20 20 100 60"})).videos
    assert (calm.tubes, fight.tubes[0].label) == ((), "Fight")


def test_read_yowo_unlisted_video_is_logged(yowo_root, caplog):
    assert len(find_boxes(add_yowo_video(yowo_root, "Fight/c", {})).videos) == 2
    assert "Fight/c" in caplog.text


@pytest.mark.parametrize(
    ("line", "message"),
    [
        *((f"2 {coordinates}", reason) for coordinates, reason in INVALID_COORDINATES),
        *(
            (f"{class_id} 20 20 100 60", f"class '{class_id}' is not known")
            for class_id in (0, 3, 1.5, "Fight")
        ),
        ("2 20 20 100", "expected 5 numbers"),
        ("2 0.1 0.2 0.5 0.6", "use coordinates in pixels"),
    ],
)
def test_read_yowo_invalid_label_reports_line(line, message, yowo_root):
    write_files(yowo_root, {"labels/Fight/b/00005.txt": f"2 20 20 100 60\n\n{line}\n"})
    with pytest.raises(DatasetError, match=rf"b.00005\.txt, line 3: .*{re.escape(message)}"):
        find_boxes(yowo_root)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("labels/Fight/b/00006.txt", "", r"00006\.txt: frame 6 is past the end"),
        ("labels/Fight/b/00000.txt", "", r"00000\.txt: frame 0 is before the start"),
        ("labels/Fight/b/00005.txt", b"\xff", r"00005\.txt is not UTF-8"),
        ("labels/Fight/b/5.txt", "", "are the same frame"),
        ("testlist.txt", "\nFight/b/00001.txt", r"testlist\.txt, line 2: .*00001\.txt is missing"),
        ("testlist.txt", "Fight/c/00001.txt", r"testlist\.txt, line 1: .*is missing"),
        ("testlist.txt", "Fight/b", r"testlist\.txt, line 1: expected a label file"),
        ("testlist.txt", "Fall/v_Fall_g08_c01/00003.txt", r"line 1: .*also in trainlist\.txt"),
        ("rgb-images/Fight/b/00001.png", "", r"Cannot read .*00001\.png"),
        ("rgb-images/Fight/b/00000.png", "", "numbered from 1"),
        ("rgb-images/Fight/b/00007.png", "", "frame 6 is missing"),
    ],
)
def test_read_yowo_invalid_layout_reports_file(name, content, message, yowo_root):
    with pytest.raises(DatasetError, match=message):
        find_boxes(write_files(yowo_root, {name: content}))


def test_read_yowo_missing_image_directory_is_rejected(yowo_root):
    shutil.rmtree(yowo_root / "rgb-images/Fight/b")
    with pytest.raises(DatasetError, match=r"Cannot read .*Fight.b"):
        find_boxes(yowo_root)


def test_read_yowo_missing_split_lists_is_rejected(yowo_root):
    for list_path in yowo_root.glob("*.txt"):
        list_path.unlink()
    with pytest.raises(DatasetError, match=r"needs a trainlist\.txt"):
        find_boxes(yowo_root)
