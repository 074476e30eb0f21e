"""A camera's counters and latest observations. Only its analysis thread writes them."""

from bisect import bisect_left
from collections import deque
from dataclasses import dataclass, field

from affray.structures.boxes import Box
from affray.video.decoding.reader import Frame

LAG_BUCKET_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0)

_RECENT_SCORE_COUNT = 160


@dataclass
class CameraStats:
    dropped_packet_count: int = 0
    """Packets that load shedding excluded from the analysis."""
    scored_seconds: float = 0.0
    unscored_seconds: float = 0.0
    """Seconds of video with motion that could not be scored."""
    idle_seconds: float = 0.0
    """Seconds with nothing to score: a paused or slow still scene, or the wait for a keyframe."""
    motion_count: int = 0
    is_frozen: bool = False
    is_covered: bool = False
    incident_count: int = 0
    incident: tuple[str, Box | None] | None = None
    """The id and the latest bounding box of the open incident."""
    frame: Frame | None = None
    recent_scores: deque[tuple[float, float]] = field(
        default_factory=lambda: deque(maxlen=_RECENT_SCORE_COUNT)
    )
    """Pairs of a `time.monotonic` time and a score."""
    lag_counts: list[int] = field(default_factory=lambda: [0] * (len(LAG_BUCKET_SECONDS) + 1))
    """A histogram over `LAG_BUCKET_SECONDS` of the time from a packet to its score."""
    total_lag: float = 0.0

    @property
    def score(self) -> float | None:
        return self.recent_scores[-1][1] if self.recent_scores else None

    def record_lag(self, seconds: float) -> None:
        self.lag_counts[bisect_left(LAG_BUCKET_SECONDS, seconds)] += 1
        self.total_lag += seconds
