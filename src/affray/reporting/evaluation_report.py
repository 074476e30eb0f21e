"""A folder that shows an evaluation: its figures, its curves and its worst clips, offline."""

import logging
import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from affray.errors import VideoError
from affray.labelled.evaluation import Evaluation
from affray.labelled.judging import ClipScore
from affray.labelled.metrics import sweep
from affray.outputs import create_directory
from affray.reporting.chart import curve_path
from affray.reporting.figures import figure_rows
from affray.reporting.pages import write_page
from affray.video.excerpts import Excerpt, write_excerpts

log = logging.getLogger(__name__)

WORST = 12
_AROUND = 2.5
_TABLE_THRESHOLDS = [tenth / 10 for tenth in range(1, 10)]


def write_evaluation_report(evaluation: Evaluation, folder: str | os.PathLike[str]) -> Path:
    """Write into a new or empty folder, and return the page's path. Reads the worst clips again."""
    with create_directory(Path(folder)) as staging_directory:
        page = _write_report_files(evaluation, staging_directory)
    return Path(folder) / page.name


def _write_report_files(evaluation: Evaluation, root: Path) -> Path:
    (root / "media").mkdir()
    ranked = sorted(
        (c for c in evaluation.clips if c.score is not None), key=lambda c: c.score or 0
    )
    worst = {
        "fight": [clip for clip in ranked if clip.label == "fight"][:WORST],
        "calm": [clip for clip in reversed(ranked) if clip.label == "calm"][:WORST],
    }
    fights, calm = evaluation.scores("fight"), evaluation.scores("calm")
    return write_page(
        root,
        "evaluation.html",
        evaluation=evaluation,
        figures=list(figure_rows(evaluation)),
        curves=_curves(fights, calm) if fights and calm else None,
        trade=_trade(fights, calm, evaluation.threshold),
        worst=worst,
        media=_write_media(root, [*worst["fight"], *worst["calm"]]),
    )


def _curves(fights: Sequence[float], calm: Sequence[float]) -> dict[str, str]:
    thresholds = sorted({0.0, *fights, *calm, 1.0001})
    found, false = sweep(fights, thresholds), sweep(calm, thresholds)
    recall, flagged = found / len(fights), found + false
    some = flagged > 0
    return {
        "roc": curve_path(false / len(calm), recall),
        "precision": curve_path(recall[some], found[some] / flagged[some]),
        "misses": curve_path(thresholds, 1 - recall),
        "false_alarms": curve_path(thresholds, false / len(calm)),
    }


def _trade(
    fights: Sequence[float], calm: Sequence[float], threshold: float
) -> list[tuple[float, int, int]]:
    """Fights missed and calm clips flagged, at round thresholds and at the one in use."""
    thresholds = sorted({*_TABLE_THRESHOLDS, threshold})
    missed, false = len(fights) - sweep(fights, thresholds), sweep(calm, thresholds)
    return list(zip(thresholds, missed.tolist(), false.tolist(), strict=True))


def _write_media(root: Path, clips: Iterable[ClipScore]) -> dict[ClipScore, str]:
    """Return the name of each clip's files, without their extension."""
    names = {clip: f"media/{number}" for number, clip in enumerate(clips, start=1)}
    by_file = defaultdict(list)
    for clip, name in names.items():
        peak = clip.peak or 0
        video, picture = root / f"{name}.mp4", root / f"{name}.jpg"
        by_file[clip.path].append(Excerpt(peak - _AROUND, peak + _AROUND, video, peak, picture))
    for path, excerpts in by_file.items():
        try:
            write_excerpts(Path(path), excerpts)
        except VideoError as error:
            log.warning("The report has no pictures of %s: %s", path, error)
            names = {clip: name for clip, name in names.items() if clip.path != path}
    return names
