"""Matching of label files to the videos below a directory, so that none is ignored silently."""

import logging
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from affray.datasets.annotations import FRAME_COUNT_TOLERANCE
from affray.datasets.clips import LabelledClip
from affray.datasets.csv_reader import MAX_LABEL_FILE_BYTES
from affray.datasets.public_formats import (
    LabelEntry,
    get_file_split,
    read_label_file,
    read_split_list,
)
from affray.datasets.time_ranges import TimeRange, merge_ranges
from affray.errors import DatasetError, VideoError
from affray.utils.cpu import create_thread_pool
from affray.video.decoding.probe import probe_video

log = logging.getLogger(__name__)

CLIP_TABLE_FILE = "clips.csv"
"""A table of this name in a data set's directory adds groups, and overrides all other labels."""

_TEXT_EXTENSIONS = "ann anvil ass csv eaf json jsonl list lst srt tsv txt vtt xgtf xml yaml yml"
_BINARY_EXTENSIONS = "h5 mat npy npz ods parquet pickle pkl xls xlsx"
_BINARY_SUFFIXES = {f".{extension}" for extension in _BINARY_EXTENSIONS.split()}
LABEL_SUFFIXES = {f".{extension}" for extension in _TEXT_EXTENSIONS.split()} | _BINARY_SUFFIXES

_LABEL_KEYWORD_PATTERN = re.compile(
    r"label|annot|ground.?truth|segment|fight|violen|^(gt|class|calm)$", re.IGNORECASE
)
_TOKEN_PATTERN = re.compile(r"""[^\s,;|"'<>\[\]{}:]+""")
_NUMBER_PATTERN = re.compile(r"[-+.\d]+")
_MAX_LOGGED_PATH_COUNT = 5


class LabelIndex:
    """The labels and splits that any number of label files assign to the `videos` below `root`."""

    def __init__(self, root: Path, videos: Iterable[Path]) -> None:
        self._root = root
        self._videos_by_name: dict[str, set[Path]] = defaultdict(set)
        for video in videos:
            self._videos_by_name[video.name].add(video)
            self._videos_by_name[video.stem].add(video)
        self.entries: dict[Path, tuple[LabelEntry, Path]] = {}
        """Each video's entry, and the path of its label file."""
        self.splits: dict[Path, str] = {}
        self._unrecognised_files: dict[Path, set[Path]] = {}
        """Files in an unknown format, and the videos that each appears to label."""

    def add_entries(self, label_path: Path, entries: Iterable[LabelEntry]) -> None:
        """Index `entries`. A timed entry replaces an untimed one that has the same label."""
        for entry in entries:
            video = self._resolve_video(label_path, entry.name)
            self._set_split(label_path, video, entry.split or get_file_split(label_path))
            current = replace(entry, name="", split=None)
            previous, previous_path = self.entries.setdefault(video, (current, label_path))
            if previous.is_fight == current.is_fight and not previous.is_timed:
                self.entries[video] = current, label_path
            elif current not in (previous, LabelEntry("", previous.is_fight)):
                raise DatasetError(
                    f"{previous_path} and {label_path} assign different labels to {video}. "
                    "Correct one of them, or pass one label file instead of the directory."
                )

    def add_file(self, path: Path) -> None:
        """Index the file at `path`, which was found among the videos and may have no labels."""
        is_binary = path.suffix.lower() in _BINARY_SUFFIXES
        text = "" if is_binary else read_text_lossy(path)
        tokens = set(_TOKEN_PATTERN.findall(text))
        video_names = {token for token in tokens if self._get_videos(token) and not token.isdigit()}
        # A file name that contains spaces is more than one token.
        line_prefixes = {line.rsplit(maxsplit=1)[0] for line in _get_non_numeric_lines(text)}
        videos = {video for name in video_names | line_prefixes for video in self._get_videos(name)}
        same_stem_videos = self._get_videos(path.stem) | self._get_videos(Path(path.stem).stem)
        if (videos or same_stem_videos) and (entries := read_label_file(path, text)) is not None:
            self.add_entries(path, entries)
        elif videos and (names := read_split_list(path, text)) and self._has_only_names(names):
            for name in filter(self._get_videos, names):
                self._set_split(path, self._resolve_video(path, name), get_file_split(path))
        else:
            if is_binary and not same_stem_videos and _LABEL_KEYWORD_PATTERN.search(path.stem):
                videos = set().union(*self._videos_by_name.values())
            # A stem that is shared with a video, such as fight1, does not imply a label file.
            stem = "" if same_stem_videos else path.stem
            is_label_like = _is_label_like(path, stem, tokens - video_names)
            self._unrecognised_files[path] = videos | same_stem_videos if is_label_like else set()

    def check_unrecognised_files(self, labelled_videos: Collection[Path]) -> None:
        """Raise DatasetError if such a file appears to label a video not in `labelled_videos`."""
        for path, videos in self._unrecognised_files.items():
            if unlabelled_videos := videos.difference(labelled_videos):
                raise DatasetError(
                    f"{path} appears to label {min(unlabelled_videos)}, but its format is not "
                    "read from a directory. Convert it to a CSV of path,label or path,start,end "
                    f"named {self._root / CLIP_TABLE_FILE}, or move it out of the directory. "
                    "For CVAT XML, train with --recipe localiser-paper or --recipe boxes."
                )
        if paths := [str(path) for path in self._unrecognised_files]:
            omitted_count = len(paths) - _MAX_LOGGED_PATH_COUNT
            suffix = f" and {omitted_count} more" if omitted_count > 0 else ""
            log.warning(
                "Not read as labels: %s%s", ", ".join(paths[:_MAX_LOGGED_PATH_COUNT]), suffix
            )

    def build_clips(self, videos: Sequence[Path]) -> list[LabelledClip]:
        """Return the clips of `videos`. Those labelled by frame are decoded for their times."""
        if skipped := [video for video in videos if self.entries[video][0].is_fight is None]:
            log.warning(
                "Skipped %d videos whose class is neither fighting alone nor normal, such as %s",
                len(skipped),
                skipped[0],
            )
        with create_thread_pool() as pool:
            futures = [
                pool.submit(_build_clip, video, *self.entries[video])
                for video in videos
                if self.entries[video][0].is_fight is not None
            ]
            return [future.result() for future in futures]

    def _has_only_names(self, lines: Iterable[str]) -> bool:
        """Return whether none of `lines` has a label or a number after the name of a video."""
        return not any(
            self._get_videos(line.split()[0]) and not self._get_videos(line) for line in lines
        )

    def _get_videos(self, name: str) -> set[Path]:
        """Return the videos whose file name or stem is the last path component of `name`."""
        return self._videos_by_name.get(name.replace("\\", "/").rpartition("/")[2], set())

    def _resolve_video(self, label_path: Path, name: str) -> Path:
        """Return the path of the video `name`. A missing video is later reported as unreadable."""
        relative_path = name.replace("\\", "/")
        videos = self._get_videos(name)
        for candidate in (label_path.parent / relative_path, self._root / relative_path):
            if candidate in videos or ("/" in relative_path and candidate.is_file()):
                return candidate
        matches = sorted(
            video
            for video in videos
            for path in (video, video.with_suffix(""))
            if f"/{path}".endswith(f"/{relative_path}")
        ) or sorted(videos)
        matches = [video for video in matches if video.parent == label_path.parent] or matches
        if matches and matches[0] != matches[-1]:
            raise DatasetError(
                f"{label_path}: {name!r} matches both {matches[0]} and {matches[-1]}. Rename one."
            )
        return matches[0] if matches else label_path.parent / relative_path

    def _set_split(self, label_path: Path, video: Path, split: str | None) -> None:
        if split and (previous_split := self.splits.setdefault(video, split)) != split:
            raise DatasetError(
                f"{label_path} assigns {video} to the {split} split, but another list assigns it "
                f"to {previous_split}. List each video in only one split."
            )


def read_text_lossy(path: Path) -> str:
    """Decode the file at `path`, in any encoding, accurately enough to recognise its format."""
    try:
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            content = file.read(MAX_LABEL_FILE_BYTES)
    except OSError as error:
        raise DatasetError(f"Cannot read {path}: {error.strerror}.") from error
    return content.replace(b"\0", b"").decode("utf-8-sig", "ignore").replace("\r", "\n")


def _is_label_like(path: Path, stem: str, tokens: Iterable[str]) -> bool:
    """Distinguish labels from other metadata by suffix, directory, `stem` and content `tokens`."""
    if path.suffix.lower() in {".csv", ".tsv", *_BINARY_SUFFIXES}:
        return True
    if path.parent.name.lower().startswith(("annot", "label")):
        return True
    words = {token.lower() for token in tokens if "/" not in token.strip("/")}
    is_numeric = bool(words) and all(map(_NUMBER_PATTERN.fullmatch, words))
    has_keyword = any(map(_LABEL_KEYWORD_PATTERN.search, [stem, *words]))
    return is_numeric or has_keyword or {"start", "end"} <= words


def _get_non_numeric_lines(text: str) -> set[str]:
    return {
        line for line in text.splitlines() if line.strip() and not _NUMBER_PATTERN.fullmatch(line)
    }


def _build_clip(video: Path, entry: LabelEntry, label_path: Path) -> LabelledClip:
    clip = LabelledClip(video, bool(entry.is_fight))
    if entry.frame_ranges is None or not (entry.frame_ranges or entry.frame_count):
        fights = merge_ranges(entry.time_ranges or ()) if entry.is_timed else None
        return replace(clip, fights=fights)
    try:
        times = probe_video(video).times
    except VideoError:
        return clip  # Training or evaluation reports the error when it opens the video.
    if entry.frame_count and abs(entry.frame_count - len(times)) > FRAME_COUNT_TOLERANCE:
        raise DatasetError(
            f"{label_path} labels {entry.frame_count} frames, but {video} has {len(times)}. "
            "Use the video that was labelled."
        )
    last_frame = len(times) - 1
    if (start := max((frames.start for frames in entry.frame_ranges), default=0)) >= last_frame:
        raise DatasetError(
            f"{label_path}: the fight at frame {start} is past the end of {video}, which has "
            f"{len(times)} frames. Use the video that was labelled."
        )
    time_ranges = (
        TimeRange(times[frames.start], times[min(frames.stop, last_frame)])
        for frames in entry.frame_ranges
    )
    return replace(clip, fights=merge_ranges(time_ranges))
