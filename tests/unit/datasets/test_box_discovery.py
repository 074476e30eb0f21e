import subprocess
import sys

import pytest

from affray.datasets.box_discovery import find_boxes, has_boxes
from affray.errors import DatasetError
from tests.support.datasets import BOX, build_cvat_box, build_cvat_xml, get_tube_frames, write_files

EMPTY_XML = build_cvat_xml()
ONE_BOX_XML = build_cvat_xml(build_cvat_box(9))


def test_find_boxes_directory_pairs_videos_with_xml(tmp_path):
    files = {"val/x/a.1.mp4": "", "val/x/a.1.XML": ONE_BOX_XML, "v_Run_g01_c02.avi": ""}
    write_files(tmp_path, files | {"v_Run_g01_c02.xml": "<annotations/>", "notes.txt": ""})
    assert has_boxes(tmp_path)
    dataset = find_boxes(tmp_path)
    calm, fight = dataset.videos
    assert dataset.classes == ("fall", "fight")
    assert (calm.tubes, calm.split, calm.group) == ((), "train", "Run_g01")
    assert (fight.path, fight.split, fight.group) == (tmp_path / "val/x/a.1.mp4", "val", None)
    assert (fight.size, fight.frame_count) == ((200, 100), 10)
    assert fight.source == tmp_path / "val/x/a.1.XML"
    assert [(tube.label, tube.boxes) for tube in fight.tubes] == [("fight", {9: BOX})]


def test_find_boxes_video_without_xml_is_rejected(tmp_path):
    write_files(tmp_path, {"a.mp4": "", "a.xml": EMPTY_XML, "b.mp4": ""})
    with pytest.raises(DatasetError, match=r"b\.mp4 has no b\.xml .* write <annotations/>"):
        find_boxes(tmp_path)


def test_find_boxes_xml_without_video_is_logged(tmp_path, caplog):
    find_boxes(write_files(tmp_path, {"a.mp4": "", "a.xml": EMPTY_XML, "orphan.xml": EMPTY_XML}))
    assert "orphan.xml" in caplog.text


@pytest.mark.parametrize(
    ("files", "data_name"),
    [
        ({}, "missing"),
        ({"fight/a.mp4": "", "calm/b.mp4": ""}, ""),
        ({"fight/a.mp4": "", "fight/a.xml": "<NonRealTimeMeta/>"}, ""),
        ({"fight/a.mp4": "", "labels/notes.txt": "", "annotations.xml": EMPTY_XML}, ""),
        ({"a.csv": "path,label\na.mp4,fight\n"}, "a.csv"),
        ({"a.mp4": b"\xff\xfe\x00"}, "a.mp4"),
    ],
)
def test_has_boxes_other_layout_returns_false(files, data_name, tmp_path):
    assert not has_boxes(write_files(tmp_path, files) / data_name)
    with pytest.raises(DatasetError):
        find_boxes(tmp_path / data_name)


@pytest.mark.parametrize(
    "table",
    [
        "path,boxes,group,split\nx/a.mp4,y/a.xml,lobby,test\nb.mp4,,Lobby,\n",
        "\ufeffSplit;Path;Group;Boxes\r\n\r\nTest;x\\a.mp4;lobby;y\\a.xml\r\n;b.mp4;lobby\r\n",
    ],
)
def test_find_boxes_csv_provides_groups_and_splits(table, tmp_path):
    write_files(tmp_path, {"a.csv": table, "x/a.mp4": "", "y/a.xml": ONE_BOX_XML, "b.mp4": ""})
    assert has_boxes(tmp_path / "a.csv")
    videos = find_boxes(tmp_path / "a.csv").videos
    assert [(video.path, get_tube_frames(video), video.group, video.split) for video in videos] == [
        (tmp_path / "x/a.mp4", [[9]], "lobby", "test"),
        (tmp_path / "b.mp4", [], "lobby", "train"),
    ]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("b.mp4,a.xml", r"b\.mp4 is missing"),
        ("a.mp4,b.xml", r"b\.xml is missing"),
        (",a.xml", "the path is empty"),
        ("a.mp4,a.xml,later", "the split 'later'"),
        ("a.mp4,", "listed above"),
    ],
)
def test_find_boxes_invalid_csv_row_reports_line(row, message, tmp_path):
    table = f"path,boxes,split\na.mp4,a.xml\n{row}\n"
    write_files(tmp_path, {"a.csv": table, "a.mp4": "", "a.xml": EMPTY_XML})
    with pytest.raises(DatasetError, match=rf"a\.csv, line 3: .*{message}"):
        find_boxes(tmp_path / "a.csv")


def test_box_readers_and_metrics_import_without_decoder_or_inference_libraries():
    code = (
        "import sys; sys.modules.update(dict.fromkeys(['av', 'pydantic', 'torch', 'openvino']));"
        "import affray.datasets.box_discovery, affray.evaluation.box_metrics"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
