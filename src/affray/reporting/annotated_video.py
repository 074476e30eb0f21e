"""Writing copies of scanned videos with their tracks drawn on each frame."""

import logging
import math
import os
import threading
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from affray.errors import VideoError
from affray.reporting.sources import check_unchanged, map_cancellable
from affray.structures.frame_group import Pixels
from affray.structures.results import ScanResult, Track
from affray.utils.filesystem import create_directory
from affray.utils.formatting import escape_control_characters
from affray.video.decoding.reader import DecodeOptions
from affray.video.encoding.clips import ClipSpec, write_clips

log = logging.getLogger(__name__)

_BOX_COLOUR = "#e0281e"
_MAX_STEM_BYTES = 200
"""Keeps a file name, with its suffix, within the file system's limit."""


def annotate(results: Iterable[ScanResult], folder: str | os.PathLike[str]) -> list[Path]:
    """Write NAME-annotated.mp4 for each analysed file in `results`, and return the paths.

    `folder` must be a new or empty directory. The source files are read again; one that is
    unreadable or has changed is skipped with a warning.
    """
    output_directory = Path(folder)
    analysed_results = [result for result in results if result.incidents is not None]
    with create_directory(output_directory) as staging_directory:
        paths = (staging_directory / name for name in _generate_file_names(analysed_results))
        written_paths = map_cancellable(
            _write_annotated_video, zip(analysed_results, paths, strict=True)
        )
    return [output_directory / path.name for path in written_paths if path]


def _generate_file_names(results: Sequence[ScanResult]) -> Iterator[str]:
    """Yield a unique name for each of `results`. Recorders reuse names across directories."""
    used_names = set()
    for result in results:
        stem = os.fsencode(Path(result.path).stem)[:_MAX_STEM_BYTES].decode(errors="ignore")
        suffixes = chain([""], (f"-{index}" for index in count(2)))
        names = (f"{stem}-annotated{suffix}.mp4" for suffix in suffixes)
        name = next(name for name in names if name.casefold() not in used_names)
        used_names.add(name.casefold())
        yield name


def _write_annotated_video(
    result: ScanResult, output_path: Path, cancelled: threading.Event
) -> Path | None:
    spec = ClipSpec(0.0, math.inf, output_path, draw_overlay=TrackAnnotator(result.tracks))
    try:
        check_unchanged(result)
        write_clips(Path(result.path), [spec], DecodeOptions(fps=result.fps, cancelled=cancelled))
        check_unchanged(result)
    except VideoError as error:
        output_path.unlink(missing_ok=True)
        log.warning("Cannot write an annotated copy of %s: %s", result.path, error)
        return None
    return output_path


class TrackAnnotator:
    """Draws each track's box, label and score on frames, which must be in chronological order."""

    def __init__(self, tracks: Iterable[Track]) -> None:
        self._pending_tracks = deque(sorted(tracks, key=lambda track: track.start))
        self._active_tracks: list[Track] = []
        self._font: ImageFont.FreeTypeFont | ImageFont.ImageFont | None = None

    def __call__(self, pixels: Pixels, time: float) -> Pixels:
        while self._pending_tracks and self._pending_tracks[0].start <= time:
            self._active_tracks.append(self._pending_tracks.popleft())
        self._active_tracks = [track for track in self._active_tracks if time < track.end]
        if not self._active_tracks:
            return pixels
        image = Image.fromarray(pixels)
        draw, (width, height) = ImageDraw.Draw(image), image.size
        font_size = max(11, max(width, height) // 45)
        self._font = self._font or ImageFont.load_default(font_size)
        for track in self._active_tracks:
            (x1, y1, x2, y2), score = track.at(time)
            box = x1 * (width - 1), y1 * (height - 1), x2 * (width - 1), y2 * (height - 1)
            draw.rectangle(box, outline=_BOX_COLOUR, width=max(2, font_size // 6))
            text = f" {escape_control_characters(track.label)} {score:.2f} "
            text_width, text_height = draw.textlength(text, self._font), 1.3 * font_size
            left, top = max(0, min(box[0], width - text_width)), max(0, box[1] - text_height)
            draw.rectangle((left, top, left + text_width, top + text_height), _BOX_COLOUR)
            draw.text((left, top), text, "white", self._font)
        return np.asarray(image)
