"""Discovery of labelled clips in the supported data set layouts."""

import logging
import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from affray.datasets.clips import LabelledClip, infer_split, parse_label
from affray.datasets.csv_reader import read_clip_table
from affray.datasets.label_files import CLIP_TABLE_FILE, LABEL_SUFFIXES, LabelIndex, read_text_lossy
from affray.datasets.public_formats import LabelEntry, read_label_file
from affray.errors import DatasetError
from affray.video.decoding.discovery import find_videos

log = logging.getLogger(__name__)

_LABEL_PREFIX_PATTERN = re.compile(r"(?P<fight>fi|newfi|v_)\d|(?:no|nofi|nv_)\d", re.IGNORECASE)
_NORMAL_STEM_PATTERN = re.compile(r"Normal_Videos_?\d+_x264|.+_label_A")
_UNTRIMMED_NAME_PATTERN = re.compile(
    r"([A-Z][A-Za-z]+\d{3}_x264|.+_label_[BG][-A-Z\d]+|F_\d+(_\d){4})\.\w+|fight_\d{4}\.mpeg"
)
"""File names in public data sets of untrimmed videos, in which the event is only a segment."""

_LAYOUT_HINT = (
    "Put clips in directories named fight and calm (or Fight and NonFight, Violent and "
    "Non-Violent), name them fi1... and no1..., or pass a CSV of path,label,group. "
    "For videos with boxes, train with --recipe localiser-paper."
)


def find_clips(data: str | os.PathLike[str]) -> list[LabelledClip]:
    """Return the clips of the directory or label file `data`, and log the unlabelled videos."""
    path = Path(data)
    clips = _read_directory(path) if path.is_dir() else _read_file(path)
    if not clips:
        raise DatasetError(f"Found no labelled clips in {path}. {_LAYOUT_HINT}")
    return clips


def _read_file(path: Path) -> list[LabelledClip]:
    if (entries := read_label_file(path, read_text_lossy(path))) is None:
        return read_clip_table(path)
    videos, _ = _list_files(path.parent)
    labels = LabelIndex(path.parent, videos)
    labels.add_entries(path, entries)
    # XD-Violence's label file omits the normal videos, which are labelled only by their names.
    if any("_label_" in entry.name for entry in entries):
        normal_videos = (video for video in videos if video.stem.endswith("_label_A"))
        labels.add_entries(path, [LabelEntry(video.name, False) for video in normal_videos])
    return _build_labelled_clips(path.parent, labels, list(labels.entries))


def _read_directory(root: Path) -> list[LabelledClip]:
    """Label the videos below `root`. Clip tables override label files, which override paths."""
    videos, label_paths = _list_files(root)
    labels = LabelIndex(root, videos)
    table_clips: dict[Path, LabelledClip] = {}
    # The deepest table is read first, so that the one in `root` overrides it.
    for path in sorted(label_paths, key=lambda path: -len(path.parts)):
        if path.name == CLIP_TABLE_FILE:
            log.info("Reading labels and groups from %s", path)
            table_clips |= {clip.path: clip for clip in read_clip_table(path)}
        elif path.stem.upper() != "README":
            labels.add_file(path)
    labelled_videos = table_clips.keys() | labels.entries.keys()
    untimed_videos = [
        video
        for video in videos
        if video not in labelled_videos and _UNTRIMMED_NAME_PATTERN.fullmatch(video.name)
    ]
    handled_videos = labelled_videos.union(untimed_videos)
    labels.check_unrecognised_files(handled_videos)
    _check_untimed_videos(untimed_videos, has_labels=bool(labelled_videos))

    clips = {
        video: LabelledClip(video, is_fight, None, _get_split(root, video, labels))
        for video in videos
        if video not in handled_videos and (is_fight := _infer_label(root, video)) is not None
    }
    indexed_videos = [video for video in labels.entries if video not in table_clips]
    clips |= {clip.path: clip for clip in _build_labelled_clips(root, labels, indexed_videos)}
    for video, clip in table_clips.items():
        split = _get_split(root, video, labels) if clip.split == "train" else clip.split
        clips[video] = replace(clip, split=split)
    for video in videos:
        if clips and video not in clips and video not in handled_videos:
            log.warning("Skipped %s: neither its directory nor its name contains a label", video)
    return list(({video: clips[video] for video in videos if video in clips} | clips).values())


def _list_files(root: Path) -> tuple[list[Path], list[Path]]:
    """Return the videos below `root`, and the files that may contain labels."""
    files = find_videos([root])
    videos = [path for path in map(Path, files.files) if path.suffix.lower() not in LABEL_SUFFIXES]
    return videos, [
        path
        for path in map(Path, [*files.files, *files.skipped])
        if path.suffix.lower() in LABEL_SUFFIXES and not path.name.startswith(".")
    ]


def _build_labelled_clips(
    root: Path, labels: LabelIndex, videos: Sequence[Path]
) -> list[LabelledClip]:
    for video in videos:
        entry, label_path = labels.entries[video]
        # Lists number their classes in any order: alphabetically, Fight is 0 and NonFight is 1.
        if not entry.is_timed and _infer_label(root, video) not in (None, entry.is_fight):
            raise DatasetError(
                f"{label_path} labels {video} as {'a fight' if entry.is_fight else 'calm'}, which "
                "contradicts the video's path. In a list, use 1 for a fight and 0 for calm."
            )
    clips = labels.build_clips(videos)
    return [replace(clip, split=_get_split(root, clip.path, labels)) for clip in clips]


def _check_untimed_videos(videos: Sequence[Path], *, has_labels: bool) -> None:
    if not videos:
        return
    if not has_labels:
        raise DatasetError(
            f"{videos[0]} is named like a long video of UCF-Crime, XD-Violence, UBI-Fights or NTU "
            "CCTV-Fights, in which only a segment is a fight. Pass the directory that also "
            "contains the data set's annotations, or a CSV of path,start,end or path,label."
        )
    log.warning(
        "Skipped %d long videos whose events have no times, such as %s", len(videos), videos[0]
    )


def _get_directory_names(root: Path, video: Path) -> tuple[str, ...]:
    return video.relative_to(root).parts[:-1] if video.is_relative_to(root) else ()


def _get_split(root: Path, video: Path, labels: LabelIndex) -> str:
    return labels.splits.get(video) or infer_split(_get_directory_names(root, video))


def _infer_label(root: Path, video: Path) -> bool | None:
    """Return whether the path of `video` labels it as a fight, or None if it has no label."""
    directory_names = _get_directory_names(root, video)
    # A numeric directory name is a label only if no other name is: fight/0/ is a fight.
    non_numeric_names = [name for name in reversed(directory_names) if not name.isdigit()]
    labels = [parse_label(name) for name in (*non_numeric_names, *directory_names[-1:])]
    if prefix := _LABEL_PREFIX_PATTERN.match(video.name):
        labels.append(prefix["fight"] is not None)
    if _NORMAL_STEM_PATTERN.fullmatch(video.stem):
        labels.append(False)
    if not directory_names:
        labels.append(parse_label(root.absolute().name))
    return next((label for label in labels if label is not None), None)
