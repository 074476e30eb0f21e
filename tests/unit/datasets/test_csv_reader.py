import pytest

from affray.datasets.clip_discovery import find_clips
from affray.errors import DatasetError
from tests.support.datasets import write_files


def read_table(directory, content):
    return find_clips(write_files(directory, {"a.csv": content}) / "a.csv")


@pytest.mark.parametrize(
    "content",
    [
        "path,label,group\nx/é.mp4,fight,one\nb.mp4,calm,\n",
        "\ufeffPath;Label;Group\r\nx\\é.mp4;FIGHT;one\r\n;;\r\nb.mp4;No Fight\r\n",
        "My clips\n\nlabel\tnotes\tgroup\tfile\n1\thm\tone\tx/é.mp4\n0.0\t\t\tb.mp4",
        '"path", "label", "group"\r "x/é.mp4", "true", one \rb.mp4, false\rb.mp4, false\r',
    ],
)
def test_read_clip_table_spreadsheet_dialects_are_equivalent(content, tmp_path):
    actual = [(clip.path, clip.fight, clip.group) for clip in read_table(tmp_path, content)]
    assert actual == [(tmp_path / "x/é.mp4", True, "one"), (tmp_path / "b.mp4", False, None)]


@pytest.mark.parametrize(
    "content",
    [
        "path,start,end\na.mp4,70,80.5\nb.mp4,,\na.mp4,10,20\na.mp4,15,25\n",
        "File;Start time;End (s)\na.mp4;0:10;0:25\na.mp4;00:01:10;80,5\nb.mp4\n",
        "path,start,end,group\na.mp4,70,80.5,Yard\nb.mp4\na.mp4,10,25,yard\n",
        "path,label,start,end\na.mp4,calm,0,10\na.mp4,fight,10,25\na.mp4,1,70,80.5\nb.mp4,calm,,\n",
    ],
)
def test_read_clip_table_time_columns_yield_merged_fights(content, tmp_path):
    actual = [(clip.path.name, clip.fight, clip.fights) for clip in read_table(tmp_path, content)]
    assert actual == [("a.mp4", True, ((10, 25), (70, 80.5))), ("b.mp4", False, ())]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a.mp4,fight\n", "no header"),
        ("path,label\na.mp4,fight\nb.mp4,perhaps\n", "line 3: the label 'perhaps'"),
        ("path,label\na.mp4,-1\n", "line 2: the label '-1'"),
        ("path,label\n,fight\n", "line 2: the path is empty"),
        ("path,label\na,b.mp4,fight\n", "line 2: more cells"),
        ("path,label\na.mp4,fight\na.mp4,calm\n", "line 3: .* another label"),
        ('path,label\n"a.mp4,fight\nb.mp4,calm\n', "line 3"),
        ("path,file,label\n", "two columns specify the path"),
        ("path,label\né.mp4,fight\n".encode("cp1252"), "not UTF-8"),
        ("path,label\n".encode("utf-16"), "not UTF-8"),
        ("path,start\na.mp4,1\n", "both start and end"),
        ("path,label,start_frame,end_frame\na.mp4,fight,1,9\n", "'start_frame' is not known"),
        ("path,start,end\na.mp4,5,5\n", "line 2: the end 5 is not after"),
        ('path,start,end\na.mp4,"1,250",1300\n', "thousands or decimals"),
        ("path,start,end\na.mp4,5\n", "line 2: the time ''"),
        ("path,label,start,end\na.mp4,fight,,\na.mp4,fight,1,2\n", "line 3: .* another label"),
    ],
)
def test_read_clip_table_invalid_content_reports_cause(content, message, tmp_path):
    with pytest.raises(DatasetError, match=message):
        read_table(tmp_path, content)
