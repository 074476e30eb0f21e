"""A folder that shows a scan to someone else: one page, with its pictures and clips, offline."""

import hashlib
import logging
import os
import threading
from collections.abc import Iterable, Mapping
from concurrent.futures import CancelledError
from dataclasses import dataclass, replace
from pathlib import Path

from affray.detection.results import Incident, ScanResult
from affray.errors import VideoError
from affray.outputs import create_directory
from affray.reporting import chart
from affray.reporting.annotation import Painter
from affray.reporting.pages import write_page
from affray.reporting.sources import check_unchanged, is_unchanged, map_cancellable
from affray.video.excerpts import Excerpt, write_excerpts
from affray.video.reader import Decoding

log = logging.getLogger(__name__)

MARGIN = 2.0
"""Seconds of a clip before and after its incident."""


@dataclass(frozen=True)
class _Section:
    number: int
    result: ScanResult
    sha256: str | None
    media: list[str]
    """Each incident's files, without their extension. Empty if they could not be written."""
    has_changed: bool = False


def write_report(
    results: Iterable[ScanResult],
    folder: str | os.PathLike[str],
    *,
    skipped: Mapping[str, str] | None = None,
) -> Path:
    """Write into a new or empty folder, and return the page's path. Reads the sources again."""
    root = Path(folder)
    ordered = sorted(results, key=lambda result: (not result.incidents, result.status == "ok"))
    with create_directory(root) as staging_directory:
        (staging_directory / "media").mkdir()
        arguments = ((staging_directory, *pair) for pair in enumerate(ordered, start=1))
        page = write_page(
            staging_directory,
            "scan.html",
            sections=map_cancellable(_section, arguments),
            results=ordered,
            skipped=skipped or {},
            chart=chart,
            get_clip_start=_get_clip_start,
        )
    return root / page.name


def _get_clip_start(result: ScanResult, incident: Incident) -> float:
    start = max(incident.start - MARGIN, 0.0)
    return next((gap.end for gap in result.gaps if gap.start < start < gap.end), start)


def _section(root: Path, number: int, result: ScanResult, cancelled: threading.Event) -> _Section:
    incidents = result.incidents or []
    media = [f"media/{number}-{index}" for index in range(1, len(incidents) + 1)]
    excerpts = [
        Excerpt(
            start=incident.start - MARGIN,
            end=incident.end + MARGIN,
            clip=root / f"{name}.mp4",
            picture_time=incident.peak,
            picture=root / f"{name}.jpg",
        )
        for name, incident in zip(media, incidents, strict=True)
    ]
    # Drawing hides pixels, so the plain clip is kept as well.
    excerpts += [
        replace(plain, clip=root / f"{name}-tracks.mp4", picture=None, draw=Painter(one.tracks))
        for name, plain, one in zip(media, excerpts, incidents, strict=True)
    ]
    decoding, sha256 = Decoding(fps=result.fps, cancelled=cancelled), None
    try:
        check_unchanged(result)
        sha256 = _compute_sha256(Path(result.path), cancelled)
        write_excerpts(Path(result.path), excerpts, decoding, is_seekable=result.is_seekable)
        check_unchanged(result)
    except VideoError as error:
        log.warning("The report has no clips of %s: %s", result.path, error)
        for path in root.glob(f"media/{number}-*"):
            path.unlink()
        has_changed = not is_unchanged(result)
        return _Section(number, result, None if has_changed else sha256, [], has_changed)
    return _Section(number, result, sha256, media)


def _compute_sha256(path: Path, cancelled: threading.Event) -> str | None:
    try:
        if path.is_file():
            digest = hashlib.sha256()
            with path.open("rb") as file:
                while chunk := file.read(2**20):
                    if cancelled.is_set():
                        raise CancelledError
                    digest.update(chunk)
            return digest.hexdigest()
    except OSError as error:
        log.warning("The report has no SHA-256 of %s: %s", path, error.strerror)
    return None
