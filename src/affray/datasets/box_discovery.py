"""Discovery of videos with box annotations in the supported data set layouts."""

import logging
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from affray.datasets.annotations import AnnotatedVideo, BoxDataset
from affray.datasets.clips import infer_split
from affray.datasets.csv_reader import open_rows, parse_path_cell, parse_split_cell
from affray.datasets.cvat import is_cvat, read_cvat
from affray.datasets.yowo import get_ucf_group, is_yowo, read_yowo
from affray.errors import DatasetError
from affray.video.decoding.discovery import find_videos

log = logging.getLogger(__name__)

_EXAMPLE_HEADER = "path,boxes"
_LAYOUT_HINT = (
    "Put each video beside a 'CVAT for video' XML file of the same name, pass a CSV of path,boxes, "
    "or pass a directory that contains rgb-images, labels and trainlist.txt."
)


@dataclass(frozen=True)
class _AnnotationEntry:
    video_path: Path
    xml_path: Path | None
    group: str | None
    split: str


def has_boxes(data: str | os.PathLike[str]) -> bool:
    """Return whether the directory or CSV file `data` has boxes, rather than clip labels."""
    path = Path(data)
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises without permission
        return is_yowo(path) or any(map(is_cvat, filter(None, _match_xml_files(path)[0].values())))
    # A pipe can be read only once, so only `find_clips` opens it.
    if os.path.isfile(path):  # noqa: PTH113
        with suppress(DatasetError), open_rows(path, _parse_header, _EXAMPLE_HEADER):
            return True
    return False


def find_boxes(data: str | os.PathLike[str]) -> BoxDataset:
    """Read every annotation of the directory or CSV file `data`, without opening any video."""
    path = Path(data)
    if is_yowo(path):
        return read_yowo(path)
    entries = _read_directory(path) if os.path.isdir(path) else _read_table(path)  # noqa: PTH112
    if not entries:
        raise DatasetError(f"Found no videos with boxes in {path}. {_LAYOUT_HINT}")
    classes: set[str] = set()
    videos = []
    for entry in entries:
        video = AnnotatedVideo(entry.video_path, (), None, None, None)
        if entry.xml_path:
            dataset = read_cvat(entry.xml_path, entry.video_path)
            classes.update(dataset.classes)
            (video,) = dataset.videos
        videos.append(replace(video, group=entry.group, split=entry.split))
    return BoxDataset(tuple(sorted(classes)), tuple(videos))


def describe_videos(videos: Sequence[AnnotatedVideo]) -> str:
    tubes = [tube for video in videos for tube in video.tubes]
    return (
        f"{len(videos)} videos, {sum(not video.tubes for video in videos)} with no action: "
        f"{sum(len(tube.boxes) for tube in tubes)} boxes in {len(tubes)} tubes, "
        f"of {', '.join(sorted({tube.label for tube in tubes})) or 'no class'}"
    )


def _match_xml_files(root: Path) -> tuple[dict[Path, Path | None], list[Path]]:
    """Return the XML file of each video below `root`, and the XML files that match no video."""
    files = find_videos([root])
    xml_by_stem = {
        path.with_suffix(""): path
        for path in map(Path, files.skipped)
        if path.suffix.lower() == ".xml"
    }
    xml_by_video = {
        video: xml_by_stem.get(video.parent / video.stem) for video in map(Path, files.files)
    }
    return xml_by_video, sorted(set(xml_by_stem.values()).difference(xml_by_video.values()))


def _read_directory(root: Path) -> list[_AnnotationEntry]:
    xml_by_video, unmatched_paths = _match_xml_files(root)
    if not any(xml_by_video.values()):
        return []
    for path in filter(is_cvat, unmatched_paths):
        log.warning("Skipped %s: its directory has no video of the same name", path)
    entries = []
    for video, xml_path in xml_by_video.items():
        if xml_path is None:
            raise DatasetError(
                f"{video} has no {video.stem}.xml in its directory. If it shows no action, "
                "write <annotations/> in that file, or list it in a CSV with an empty boxes cell."
            )
        split = infer_split(video.relative_to(root).parts[:-1])
        entries.append(_AnnotationEntry(video, xml_path, get_ucf_group(video.stem), split))
    return entries


def _read_table(table_path: Path) -> list[_AnnotationEntry]:
    entries: dict[Path, _AnnotationEntry] = {}
    with open_rows(table_path, _parse_header, _EXAMPLE_HEADER) as rows:
        for row in rows:
            video = parse_path_cell(table_path.parent, row)
            xml_path = parse_path_cell(table_path.parent, row, "boxes") if row["boxes"] else None
            for path in filter(None, (video, xml_path)):
                if not os.path.exists(path):  # noqa: PTH110
                    raise ValueError(f"{path} is missing")
            entry = _AnnotationEntry(video, xml_path, row["group"] or None, parse_split_cell(row))
            if entries.setdefault(video, entry) != entry:
                raise ValueError(f"{video} is listed above with other boxes, group or split")
    return list(entries.values())


def _parse_header(cells: Sequence[str]) -> list[str] | None:
    if "path" not in cells or "boxes" not in cells:
        return None
    return [cell if cell in ("path", "boxes", "group", "split") else "" for cell in cells]
