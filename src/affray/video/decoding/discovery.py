"""Finding candidate video files under the paths that a user specifies."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from affray.errors import AffrayError

# Recorders use proprietary extensions, so only known non-video extensions are skipped.
_EXTENSIONS_BY_FILE_TYPE = {
    "image": "bmp heic ico jpeg jpg png psd svg tif tiff webp",
    "audio": "aac flac m4a mp3 opus wav wma",
    "document": "csv doc docx htm html md odt pdf ppt pptx rtf tsv txt xls xlsx",
    "data": "cfg conf db ini json jsonl log md5 nfo onnx sha1 sha256 sqlite toml xml yaml yml",
    "subtitles": "ass smi srt ssa vtt",
    "playlist": "m3u m3u8 mpd pls sdp",
    "archive": "7z bz2 gz rar tar xz zip",
    "program": "bat css dll exe inf js lnk msi py pyc sh so",
}
_FILE_TYPE_BY_SUFFIX = {
    f".{extension}": file_type
    for file_type, extensions in _EXTENSIONS_BY_FILE_TYPE.items()
    for extension in extensions.split()
}

_URL_PATTERN = re.compile(r"(?:rts?ps?|rtmps?|https?)://", re.IGNORECASE)

IMAGE_NAME_PATTERN = re.compile(r"(\d+)\.(?:jpe?g|png)", re.IGNORECASE)


@dataclass(frozen=True)
class DiscoveredFiles:
    files: list[str] = field(default_factory=list)
    """Candidate videos. Missing and unlistable paths are included, so that each gets an error."""
    skipped: dict[str, str] = field(default_factory=dict)
    """The reason for skipping each other path, usually its file type."""


def find_videos(paths: Iterable[str | os.PathLike[str]]) -> DiscoveredFiles:
    """Return the files in `paths` and the candidate videos under its directories, deduplicated."""
    discovered = DiscoveredFiles()
    visited_paths: set[str] = set()

    def visit_path(path: str, *, is_explicit: bool) -> None:
        real_path = os.path.realpath(path)
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises without permission
            if real_path not in visited_paths:
                visited_paths.add(real_path)
                visit_directory(path)
        elif not is_explicit and (file_type := _get_non_video_type(Path(path))):
            discovered.skipped[path] = file_type
        elif real_path not in visited_paths:
            visited_paths.add(real_path)
            discovered.files.append(path)
        elif not is_explicit:
            discovered.skipped[path] = "same file as another"

    def visit_directory(directory: str) -> None:
        try:
            children = sorted(entry.path for entry in os.scandir(directory))
        except OSError:
            discovered.files.append(directory)
            return
        for child in children:
            visit_path(child, is_explicit=False)

    for path in paths:
        if not isinstance(path, str | os.PathLike):
            raise AffrayError(f"paths must be file or directory paths, not {type(path).__name__}.")
        if _URL_PATTERN.match(os.fspath(path)):
            raise AffrayError(
                "A scan reads local files, not URLs. For a camera, use `affray watch`."
            )
        visit_path(os.fspath(path), is_explicit=True)
    return discovered


def list_numbered_images(directory: Path) -> list[Path]:
    """Return the numbered images in `directory` in numeric order, or [] if it is not listable."""
    try:
        matches = [IMAGE_NAME_PATTERN.fullmatch(path.name) for path in directory.iterdir()]
    except OSError:
        return []
    sorted_matches = sorted(filter(None, matches), key=lambda match: int(match[1]))
    return [directory / match[0] for match in sorted_matches]


def _get_non_video_type(path: Path) -> str | None:
    """Return the file type of `path` if its name shows that it is not a video."""
    if path.name == ".DS_Store" or path.name.startswith("._"):
        return "data"
    if path.name in ("LICENSE", "README", "NOTICE"):
        return "document"
    return _FILE_TYPE_BY_SUFFIX.get(path.suffix.lower())
