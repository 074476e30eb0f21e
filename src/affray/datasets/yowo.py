"""Reader for YOWO's layout of UCF101-24 and JHMDB: an image and a label file for each frame."""

import logging
import os
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from PIL import Image

from affray.datasets.annotations import AnnotatedVideo, BoxDataset, Tube, parse_box
from affray.errors import DatasetError
from affray.structures.association import associate_boxes
from affray.structures.boxes import Box
from affray.video.decoding.discovery import IMAGE_NAME_PATTERN

log = logging.getLogger(__name__)

_IMAGES_DIRECTORY, _LABELS_DIRECTORY = "rgb-images", "labels"
_SPLIT_BY_LIST_FILE = {"trainlist.txt": "train", "testlist.txt": "test"}
_MAX_TEXT_FILE_BYTES = 200_000_000

_LABEL_NAME_PATTERN = re.compile(r"(\d+)\.txt")
_LIST_LINE_PATTERN = re.compile(
    r"(?:.*/)?(?P<video>[^/.][^/]*/[^/.][^/]*)/(?P<label_file>\d+\.txt)"
)
_UCF_NAME_PATTERN = re.compile(r"v_(.+_g\d+)_c\d+")


@dataclass
class _SplitEntry:
    list_path: Path
    line_numbers: dict[str, int] = field(default_factory=dict)
    """The line of `list_path` that names each of the video's label files."""


def is_yowo(root: Path) -> bool:
    # Unlike `os.path`, the methods of `Path` raise an error without permission.
    has_labels = os.path.isdir(root / _LABELS_DIRECTORY)  # noqa: PTH112
    names = _IMAGES_DIRECTORY, *_SPLIT_BY_LIST_FILE
    return has_labels and any(os.path.exists(root / name) for name in names)  # noqa: PTH110


def get_ucf_group(name: str) -> str | None:
    """Return the source video of a UCF101 clip: Biking_g08 for the `name` v_Biking_g08_c01."""
    return match[1] if (match := _UCF_NAME_PATTERN.fullmatch(name)) else None


def read_yowo(root: Path) -> BoxDataset:
    images_root, labels_root = root / _IMAGES_DIRECTORY, root / _LABELS_DIRECTORY
    try:
        entries = _read_split_lists(root)
        image_classes = _list_subdirectories(images_root)
        classes = sorted({*image_classes, *_list_subdirectories(labels_root)}, key=str.casefold)
        videos = [_read_video(root, name, entries[name], classes) for name in sorted(entries)]
        existing_names = {
            f"{class_name}/{video_name}"
            for class_name in image_classes
            for video_name in _list_subdirectories(images_root / class_name)
        }
    except OSError as error:
        raise DatasetError(f"Cannot read {error.filename}: {error.strerror}.") from error
    if unlisted := sorted(existing_names - entries.keys()):
        log.warning("Skipped %d videos that are in no list, such as %s", len(unlisted), unlisted[0])
    return BoxDataset(tuple(classes), _relabel_by_directory(videos))


def _read_split_lists(root: Path) -> dict[str, _SplitEntry]:
    """Return the entry of each listed video, keyed by "class/video"."""
    entries: dict[str, _SplitEntry] = {}
    for list_path in filter(Path.exists, (root / name for name in _SPLIT_BY_LIST_FILE)):
        for line_number, line in _read_numbered_lines(list_path):
            if not (match := _LIST_LINE_PATTERN.fullmatch(line.replace("\\", "/"))):
                raise DatasetError(
                    f"{list_path}, line {line_number}: expected a label file, "
                    f"such as {_LABELS_DIRECTORY}/CLASS/VIDEO/00001.txt."
                )
            if (entry := entries.get(match["video"])) is None:
                entry = entries[match["video"]] = _SplitEntry(list_path)
            if entry.list_path is not list_path:
                raise DatasetError(
                    f"{list_path}, line {line_number}: {match['video']} is also in "
                    f"{entry.list_path.name}. List each video in only one split."
                )
            entry.line_numbers.setdefault(match["label_file"], line_number)
    if not entries:
        raise DatasetError(
            f"{root} needs a {' or a '.join(_SPLIT_BY_LIST_FILE)} with one label file on each line."
        )
    return entries


def _read_video(
    root: Path, name: str, entry: _SplitEntry, classes: Sequence[str]
) -> AnnotatedVideo:
    label_directory = root / _LABELS_DIRECTORY / name
    image_directory = root / _IMAGES_DIRECTORY / name
    label_files = (
        _list_frame_files(label_directory, _LABEL_NAME_PATTERN) if label_directory.is_dir() else {}
    )
    if missing_files := entry.line_numbers.keys() - label_files.values():
        file_name = min(missing_files, key=entry.line_numbers.__getitem__)
        raise DatasetError(
            f"{entry.list_path}, line {entry.line_numbers[file_name]}: "
            f"{label_directory / file_name} is missing."
        )
    frame_size, frame_count = _probe_images(image_directory)
    boxes: dict[str, dict[int, list[Box]]] = defaultdict(lambda: defaultdict(list))
    # Unlisted label files are read too. Otherwise a subsampled list would label actions as calm.
    for frame_number, file_name in sorted(label_files.items()):
        path = f"{label_directory}{os.sep}{file_name}"  # A `Path` costs more than reading the file.
        if not 1 <= frame_number <= frame_count:
            reason = "is past the end" if frame_number else "is before the start"
            raise DatasetError(
                f"{path}: frame {frame_number} {reason}; "
                f"{image_directory} has frames 1 to {frame_count}."
            )
        for line_number, line in _read_numbered_lines(path):
            try:
                label, box = _parse_label_line(line, classes, frame_size)
            except ValueError as error:
                raise DatasetError(f"{path}, line {line_number}: {error}.") from error
            boxes[label][frame_number - 1].append(box)
    tubes = tuple(Tube(label, track) for label in boxes for track in _link_boxes(boxes[label]))
    group, split = get_ucf_group(image_directory.name), _SPLIT_BY_LIST_FILE[entry.list_path.name]
    return AnnotatedVideo(
        image_directory, tubes, frame_size, frame_count, label_directory, group, split
    )


def _probe_images(directory: Path) -> tuple[tuple[int, int], int]:
    """Return the size and the number of the images in `directory`."""
    names = _list_frame_files(directory, IMAGE_NAME_PATTERN)
    if 0 in names:
        raise DatasetError(f"{directory / names[0]}: images must be numbered from 1.")
    for frame_number in range(1, max(names, default=1) + 1):
        if frame_number not in names:
            raise DatasetError(f"{directory}: the image of frame {frame_number} is missing.")
    try:
        with Image.open(directory / names[1], formats=["JPEG", "PNG"]) as image:
            return image.size, len(names)
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise DatasetError(f"Cannot read {directory / names[1]} as a JPEG or PNG image.") from error


def _parse_label_line(
    line: str, classes: Sequence[str], frame_size: tuple[int, int]
) -> tuple[str, Box]:
    class_id, *coordinates = line.split()
    if len(coordinates) != 4:
        raise ValueError(f"expected 5 numbers, class x1 y1 x2 y2, got {len(coordinates) + 1}")
    integer, _, decimals = class_id.partition(".")
    if not integer.isdecimal() or decimals.strip("0") or not 1 <= int(integer) <= len(classes):
        raise ValueError(
            f"the class {class_id[:40]!r} is not known; "
            f"the class directories are numbered from 1 to {len(classes)}"
        )
    box = parse_box(coordinates, frame_size)
    if box[2] * frame_size[0] <= 1 and box[3] * frame_size[1] <= 1:
        raise ValueError("the box is within one pixel; use coordinates in pixels, not from 0 to 1")
    return classes[int(integer) - 1], box


def _link_boxes(boxes_by_frame: Mapping[int, Sequence[Box]]) -> list[dict[int, Box]]:
    """Link the boxes of consecutive frames into tracks, each keyed by frame index."""
    tracks: list[dict[int, Box]] = []
    active_tracks: list[dict[int, Box]] = []
    for frame_index, boxes in sorted(boxes_by_frame.items()):
        active_tracks = [track for track in active_tracks if frame_index - 1 in track]
        matches = associate_boxes([track[frame_index - 1] for track in active_tracks], boxes)
        for box_index, track_index in matches.items():
            active_tracks[track_index][frame_index] = boxes[box_index]
        new_tracks = [{frame_index: box} for index, box in enumerate(boxes) if index not in matches]
        tracks += new_tracks
        active_tracks = [*(active_tracks[index] for index in matches.values()), *new_tracks]
    return tracks


def _relabel_by_directory(videos: Sequence[AnnotatedVideo]) -> tuple[AnnotatedVideo, ...]:
    """If class ids and class directories map one to one, label each tube by its directory.

    This supports data sets whose class ids are not in alphabetical order.
    """
    pairs = {(tube.label, video.path.parent.name) for video in videos for tube in video.tubes}
    names = dict(pairs)
    if not len(pairs) == len(names) == len(set(names.values())):
        return tuple(videos)
    return tuple(
        replace(video, tubes=tuple(replace(tube, label=names[tube.label]) for tube in video.tubes))
        for video in videos
    )


def _list_subdirectories(parent: Path) -> list[str]:
    with os.scandir(parent) as entries:
        return [entry.name for entry in entries if entry.is_dir() and entry.name[0] != "."]


def _list_frame_files(directory: Path, pattern: re.Pattern[str]) -> dict[int, str]:
    """Return the file names that match `pattern`, keyed by the frame number in its first group."""
    names: dict[int, str] = {}
    with os.scandir(directory) as entries:
        for entry in entries:
            match = pattern.fullmatch(entry.name)
            if match and (previous := names.setdefault(int(match[1]), entry.name)) != entry.name:
                raise DatasetError(f"{directory}: {previous} and {entry.name} are the same frame.")
    return names


def _read_numbered_lines(path: str | Path) -> list[tuple[int, str]]:
    """Return `(line_number, text)` for each non-blank line of the file at `path`."""
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123
        if os.fstat(file.fileno()).st_size > _MAX_TEXT_FILE_BYTES:
            raise DatasetError(f"{path} exceeds the limit of {_MAX_TEXT_FILE_BYTES // 10**6} MB.")
        content = file.readall()
    try:
        lines = content.decode().removeprefix("\ufeff").splitlines()
    except UnicodeDecodeError as error:
        raise DatasetError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    return [
        (line_number, text)
        for line_number, line in enumerate(lines, start=1)
        if (text := line.strip())
    ]
