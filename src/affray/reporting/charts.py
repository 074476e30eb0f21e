"""Score timelines and evaluation curves, as SVG path data."""

from collections.abc import Iterable
from itertools import groupby

from affray.structures.results import ScoreSeries

WIDTH, HEIGHT = 1000, 100
_MIN_GAP_SECONDS = 1.5
"""Scores that are this far apart are not joined by a line."""


def build_score_path(timeline: ScoreSeries, duration: float) -> str:
    """Return a path of the maximum score at each x, so that a short fight shows in a long file."""
    points: dict[int, tuple[str, float]] = {}
    previous_time = -_MIN_GAP_SECONDS
    for time, score in zip(timeline.times, timeline.scores, strict=True):
        x = round(WIDTH * time / duration)
        is_gap = time - previous_time >= _MIN_GAP_SECONDS
        command, max_score = points.get(x, ("M" if is_gap else "L", 0.0))
        points[x] = command, max(max_score, score)
        previous_time = time
    # The zero-length segment `h0` draws a dot for an isolated score.
    return "".join(
        f"{command}{x} {HEIGHT * (1 - score):.1f}{'h0' if command == 'M' else ''}"
        for x, (command, score) in points.items()
    )


def build_curve_path(x_values: Iterable[float], y_values: Iterable[float]) -> str:
    """Return a path through `x_values` and `y_values`, scaled from [0, 1] to a square of 100."""
    points = (f"{100 * x:.1f} {100 * (1 - y):.1f}" for x, y in zip(x_values, y_values, strict=True))
    return "M" + "L".join(point for point, _ in groupby(points))
