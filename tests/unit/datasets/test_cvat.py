import pytest

from affray.datasets.box_discovery import find_boxes, has_boxes
from affray.errors import DatasetError
from tests.support.datasets import INVALID_COORDINATES, get_tube_frames, write_files
from tests.support.datasets import build_cvat_box as build_box
from tests.support.datasets import build_cvat_xml as build_xml


def read_video(directory, xml):
    return find_boxes(write_files(directory, {"a.mp4": "", "a.xml": xml})).videos[0]


@pytest.mark.parametrize(
    ("shapes", "expected"),
    [
        ([], []),
        ([build_box(2), build_box(4, outside=1)], [[2, 3]]),
        ([build_box(4, outside=1), build_box(2)], [[2, 3]]),
        (
            [build_box(0), build_box(1, outside=1), build_box(5), build_box(7, outside=1)],
            [[0], [5, 6]],
        ),
        ([build_box(7)], [[7, 8, 9]]),
        ([build_box(8), build_box(12, outside=1)], [[8, 9]]),
        ([build_box(2), build_box(4, "0 0 0 0", outside=1)], [[2, 3]]),
        (
            [build_box(9, extra_attributes='rotation="0.00"'), '<attribute name="a">b</attribute>'],
            [[9]],
        ),
    ],
)
def test_read_cvat_track_yields_one_tube_per_visible_segment(shapes, expected, tmp_path):
    assert get_tube_frames(read_video(tmp_path, build_xml(*shapes))) == expected


@pytest.mark.parametrize("outside", [0, 1])
def test_read_cvat_interpolates_between_keyframes(outside, tmp_path):
    xml = build_xml(build_box(0), build_box(4, "100 20 180 100", outside))
    (tube,) = read_video(tmp_path, xml).tubes
    assert tube.boxes[1] == pytest.approx((0.2, 0.2, 0.6, 0.7))


@pytest.mark.parametrize("stop", ["", "<stop_frame>110</stop_frame>"])
def test_read_cvat_job_with_start_and_step_uses_video_frame_indices(stop, tmp_path):
    task = f"<size>3</size><start_frame>100</start_frame>{stop}<frame_filter>step=5</frame_filter>"
    xml = build_xml(build_box(105), build_box(110), task=task).replace("task>", "job>")
    video = read_video(tmp_path, xml)
    assert (video.frame_count, get_tube_frames(video)) == (111, [list(range(105, 111))])
    assert video.start_frame == 100


def test_read_cvat_small_overshoot_is_clipped(tmp_path):
    (tube,) = read_video(tmp_path, build_xml(build_box(9, "-3 20 204 101"))).tubes
    assert tube.boxes == {9: (0, 0.2, 1, 1)}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_read_cvat_windows_encoding_and_newlines_are_accepted(encoding, tmp_path):
    xml = build_xml(build_box(3), "", build_box(5))
    expected = read_video(tmp_path, xml)
    assert read_video(tmp_path, xml.replace("\n", "\r\n").encode(encoding)) == expected
    assert has_boxes(tmp_path)


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        *(
            (build_xml(build_box(0), build_box(3, coordinates)), f"line 5, frame 3: .*{reason}")
            for coordinates, reason in INVALID_COORDINATES
        ),
        (build_xml(build_box(3, "20 20 100")), "line 4, frame 3: the coordinate '' is not a"),
        (build_xml(build_box(10)), "line 4, frame 10: .*past the end"),
        (build_xml(build_box(1), task="<start_frame>5</start_frame>"), "line 4, frame 1: .*before"),
        (build_xml(build_box(-1)), "line 4: the frame is '-1'"),
        (build_xml(build_box(1), build_box(1, "0 0 9 9")), "line 5, frame 1: .*another box"),
        (build_xml(build_box(1, outside="yes")), "line 4, frame 1: outside is 'yes'"),
        (build_xml(build_box(1, extra_attributes='rotation="30"')), "line 4, frame 1: rotated"),
        (build_xml('<polygon frame="1"/>'), "line 4, frame 1: .*draw rectangles"),
        (build_xml(build_box(1), label="dance"), "line 3: the class 'dance' is not known"),
        (build_xml(build_box(1), label=""), "line 3: .*no label"),
        (build_xml(task="<size>many</size>"), "line 2: <size> is 'many'"),
        (build_xml(build_box(1)).replace(">200<", ">0<"), "line 2: <width> is '0'"),
        (build_xml(build_box(1)).replace("original_", "x_"), "line 4, frame 1: .*<original_size>"),
        (build_xml(build_box(0), task="<size>99999999999</size>"), "line 3: .*of 1,000,000 boxes"),
        (
            build_xml(task="<start_frame>5</start_frame><stop_frame>4</stop_frame>"),
            "<stop_frame> is 4",
        ),
        (build_xml("<box>"), "line 5: malformed XML"),
        ("", "line 1: malformed XML"),
        ("PK\3\4", "ZIP archive"),
        ('<?xml version="1.0" encoding="none"?><a/>', "line 1: its encoding"),
        ("<annotation/>", "line 1: the root element is <annotation>, not <annotations>"),
        ('<annotations>\n<image id="0"/></annotations>', "line 2: .*'CVAT for images'"),
        ("<annotations><meta><project/></meta></annotations>", "line 1: .*whole project"),
        (f"<annotations>{build_box(1)}</annotations>", "line 1, frame 1: .*not in a <track>"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><annotations>&b;</annotations>', "line 1: a DTD"),
        ('<!DOCTYPE a SYSTEM "a.dtd"><annotations/>', "line 1: a DTD"),
    ],
    ids=lambda value: value[-30:],
)
def test_read_cvat_invalid_xml_reports_location(xml, message, tmp_path):
    with pytest.raises(DatasetError, match=rf"a\.xml.*{message}"):
        read_video(tmp_path, xml)
