"""Consistency of the annotations in labels/surv-fight, which is checked without the videos."""

import csv
from xml.etree import ElementTree

from affray.datasets.cvat import read_cvat
from tests.support.paths import ROOT

LABEL_DIRECTORY = ROOT / "labels/surv-fight"


def read_rows(file_name="clips.csv"):
    with (LABEL_DIRECTORY / file_name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def read_fight_rows():
    return [row for row in read_rows() if row["boxes"]]


def test_labels_have_boxes_for_exactly_the_fight_clips():
    for row in read_rows():
        assert bool(row["boxes"]) == row["path"].startswith("fight/"), row
    xml_names = {path.name for path in LABEL_DIRECTORY.glob("*.xml")}
    assert {row["boxes"] for row in read_fight_rows()} == xml_names
    for row in read_fight_rows():
        dataset = read_cvat(LABEL_DIRECTORY / row["boxes"], LABEL_DIRECTORY / row["path"])
        assert dataset.classes == ("fight",), row
        assert dataset.videos[0].tubes, row


def test_labels_boxes_are_within_frame():
    # `read_cvat` clips boxes to the frame, so this parses the XML directly.
    for row in read_fight_rows():
        root = ElementTree.parse(LABEL_DIRECTORY / row["boxes"])
        width, height = (int(root.findtext(f".//{side}", "")) for side in ("width", "height"))
        for box in root.iter("box"):
            x1, y1, x2, y2 = (float(box.attrib[name]) for name in ("xtl", "ytl", "xbr", "ybr"))
            assert 0 <= x1 < x2 <= width, row
            assert 0 <= y1 < y2 <= height, row


def test_labels_each_group_is_in_one_split():
    split_by_group = {}
    for row in read_rows():
        assert split_by_group.setdefault(row["group"], row["split"]) == row["split"], row
    assert set(split_by_group.values()) == {"train", "val", "test"}


def test_labels_test_split_has_minimum_fight_and_group_counts():
    groups = [row["group"] for row in read_fight_rows() if row["split"] == "test"]
    assert len(groups) >= 30
    assert len(set(groups)) >= 9


def test_labels_dropped_clips_have_reason_and_are_unlisted():
    listed_paths = {row["path"] for row in read_rows()}
    for row in read_rows("dropped.csv"):
        assert row["reason"], row
        assert row["path"] not in listed_paths
