"""The results of a scan, and their JSON form."""

from array import array
from bisect import bisect_right
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta
from typing import Any, Literal

from affray.structures.boxes import Box, interpolate_box
from affray.structures.intervals import Interval

TIME_DIGITS = 2


@dataclass(frozen=True)
class Track:
    """The boxes of one action over time, in the interval [`start`, `end`)."""

    label: str
    start: float
    end: float
    boxes: tuple[tuple[float, float, float, float, float], ...]
    """Rows of time, x1, y1, x2, y2."""
    scores: tuple[float, ...]
    """The score of each row of `boxes`."""

    def at(self, time: float) -> tuple[Box, float]:
        """Return the box and score at `time`, interpolated linearly and constant past the ends."""
        next_index = bisect_right(self.boxes, time, key=lambda row: row[0])
        i, j = max(next_index - 1, 0), min(next_index, len(self.boxes) - 1)
        first, second = self.boxes[i], self.boxes[j]
        fraction = (time - first[0]) / (second[0] - first[0]) if j > i else 0.0
        score = self.scores[i] + fraction * (self.scores[j] - self.scores[i])
        return interpolate_box(first[1:], second[1:], fraction), score


@dataclass(frozen=True)
class Incident:
    """Times are seconds from the first frame."""

    label: str
    start: float
    end: float
    peak: float
    score: float
    box: Box
    """The highest-scoring box at `peak`."""
    tracks: tuple[Track, ...] = ()
    detector_score: float | None = None
    """The score before fusion with the verifier."""
    verifier: str | None = None
    """The name of the verifier that confirmed it, or None if the detector decided alone."""
    verifier_error: str | None = None
    """`timeout` or `error`, if that is why the detector decided alone."""


@dataclass(frozen=True)
class RejectedCandidate:
    """A detector incident that the verifier rejected. Times are seconds from the first frame."""

    start: float
    end: float
    peak: float
    score: float
    """The highest fused score, which is under the threshold."""
    detector_score: float
    box: Box
    verifier: str


@dataclass(frozen=True)
class ScoreSeries:
    """The smoothed score at the middle of each window."""

    times: "array[float]" = field(default_factory=lambda: array("d"))
    scores: "array[float]" = field(default_factory=lambda: array("f"))


@dataclass(frozen=True)
class ScanResult:
    """The result of scanning one file."""

    path: str
    error: str | None
    """Why the status is not `ok`."""
    duration: float | None
    analysed: float
    score: float | None
    model: str
    threshold: float
    incidents: list[Incident] | None
    """None if the file could not be scanned."""
    started: datetime | None = None
    """The clock time at which the file starts, if the user gave it."""
    timeline: ScoreSeries = field(default_factory=ScoreSeries, repr=False)
    every_track: list[Track] = field(default_factory=list, repr=False)
    """With `every_box`: all tracks, including low-confidence ones and those outside incidents."""
    verifier: str | None = None
    verifier_error: str | None = None
    """Set if any verification failed."""
    rejected: list[RejectedCandidate] = field(default_factory=list)
    gaps: list[Interval] = field(default_factory=list)
    """The intervals in which the recording has no frames. Later times include them."""
    unscored: list[Interval] = field(default_factory=list)
    """The intervals with motion that the model could not score."""
    assumed_fps: float | None = None
    """Set if the file states no frame rate and `fps` was not given, so all times depend on it."""
    end_verified: bool = False
    """Whether the file's index or declared size shows that it is not truncated."""
    fps: float | None = field(default=None, repr=False)
    """The frame rate that the scan was given for raw streams."""
    is_seekable: bool = field(default=False, repr=False, compare=False)
    read_failed: bool = field(default=False, repr=False)
    file_signature: str | None = field(default=None, repr=False, compare=False)
    """From `get_file_signature`, before the scan began."""
    leading_seconds: float = field(default=0.0, repr=False)
    """The undecodable video before the first frame, in a file that starts without a keyframe."""

    @property
    def status(self) -> Literal["ok", "partial", "error"]:
        """`partial` if only part of the file was scanned, and `error` if none of it was."""
        if self.incidents is None:
            return "error"
        return "ok" if self.error is None else "partial"

    @property
    def tracks(self) -> list[Track]:
        """The tracks of all incidents."""
        return [track for incident in self.incidents or [] for track in incident.tracks]

    def clock_time(self, seconds: float) -> datetime | None:
        """Return the clock time `seconds` after the first frame, if `started` is known."""
        offset = timedelta(seconds=self.leading_seconds + seconds)
        return self.started + offset if self.started else None

    def to_dict(self) -> dict[str, Any]:
        """Return the object that `scan --json` prints for this file."""
        fields: dict[str, Any] = {"path": self.path, "status": self.status}
        fields |= {key: value for key, value in vars(self).items() if key not in _NOT_IN_JSON}
        if self.incidents is not None:
            fields["incidents"] = [
                self._serialize_event(incident) | serialize_incident(incident)
                for incident in self.incidents
            ]
        fields["rejected"] = [self._serialize_event(candidate) for candidate in self.rejected]
        fields["gaps"] = list(map(asdict, self.gaps))
        fields["unscored"] = list(map(asdict, self.unscored))
        return fields

    def _serialize_event(self, event: Incident | RejectedCandidate) -> dict[str, Any]:
        """Return the fields of `event`, with its clock times if `started` is known."""
        fields: dict[str, Any] = vars(event) | {"box": list(event.box)}
        for name in ("start", "end", "peak"):
            if time := self.clock_time(fields[name]):
                fields[f"{name}_time"] = time.isoformat(timespec="milliseconds")
        return fields


def serialize_incident(incident: Incident, origin: float = 0.0) -> dict[str, Any]:
    """Return the fields of `incident` that scan output and the service's rows have in common.

    Those are all but `start`, `end` and `peak`. The tracks' times are relative to `origin`.
    """

    def to_offset(time: float) -> float:
        return round(time - origin, TIME_DIGITS)

    return {
        "label": incident.label,
        "score": incident.score,
        "box": list(incident.box),
        "tracks": [
            {
                "label": track.label,
                "start": to_offset(track.start),
                "end": to_offset(track.end),
                "boxes": [[to_offset(time), *corners] for time, *corners in track.boxes],
                "scores": list(track.scores),
            }
            for track in incident.tracks
        ],
        "detector_score": incident.detector_score,
        "verifier": incident.verifier,
        "verifier_error": incident.verifier_error,
    }


_NOT_IN_JSON = (
    "started",
    "timeline",
    "every_track",
    "fps",
    "is_seekable",
    "read_failed",
    "file_signature",
    "leading_seconds",
)
