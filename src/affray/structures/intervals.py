"""Time intervals of a video: its gaps, and its unscored motion."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

_MAX_FRAME_INTERVAL_SECONDS = 10.0
"""A longer interval between frames is a gap, even at a low dynamic frame rate."""
_MIN_LOW_RATE_STEPS = 3


@dataclass(frozen=True, order=True, slots=True)
class Interval:
    """Seconds from the first frame."""

    start: float
    end: float

    @property
    def duration(self) -> float:
        return self.end - self.start


def merge_motion(steps: Iterable[Interval]) -> list[Interval]:
    """Merge nearby `steps`. Drop an isolated step, which a scene cut or a light switch causes."""
    runs: list[list[Interval]] = []
    for step in sorted(steps):
        previous = runs[-1][-1] if runs else None
        if previous and step.start - previous.end <= max(
            1.0, 2 * min(step.duration, previous.duration)
        ):
            runs[-1].append(step)
        else:
            runs.append([step])
    return [_round_interval(run[0].start, run[-1].end) for run in runs if len(run) > 1]


def find_gaps(long_steps: Iterable[Interval]) -> list[Interval]:
    """Return those of `long_steps` between frames that are not part of a run at a low rate."""
    runs: list[list[Interval]] = []
    for step in long_steps:
        if runs and runs[-1][-1].end == step.start:
            runs[-1].append(step)
        else:
            runs.append([step])
    return [
        _round_interval(step.start, step.end)
        for run in runs
        for step in run
        if len(run) < _MIN_LOW_RATE_STEPS or step.duration > _MAX_FRAME_INTERVAL_SECONDS
    ]


def format_intervals(intervals: Sequence[Interval], limit: int = 5) -> str:
    """Format up to `limit` of `intervals`, such as `3.0 to 7.5 s, 20.0 to 21.2 s`."""
    text = ", ".join(f"{item.start:.1f} to {item.end:.1f} s" for item in intervals[:limit])
    return f"{text} and {len(intervals) - limit} more" if len(intervals) > limit else text


def _round_interval(start: float, end: float) -> Interval:
    return Interval(round(start, 2), round(end, 2))
