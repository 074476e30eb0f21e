"""Statistics of how much of a file was decoded and sampled, and why the remainder was not."""

from dataclasses import dataclass, replace

from affray.structures.intervals import Interval, format_intervals, merge_motion
from affray.video.limits import MIN_FPS

MIN_FPS_MESSAGE = f"Affray needs {MIN_FPS} or more"


@dataclass
class DecodeStats:
    """Counters that a reader and its sampler accumulate for one file. Times are in seconds."""

    end: float = 0.0
    """The end time of the last decoded frame."""
    frame_interval: float = 0.0
    leading_packet_count: int = 0
    """The undecodable packets before the first keyframe."""
    damaged_frame_count: int = 0
    missing_packet_count: int = 0
    """The packets that the index lists beyond the end of the file."""
    is_truncated: bool = False
    read_error: str | None = None
    """The error that stopped reading before the end of the file."""
    stream_count: int = 1
    gap_seconds: float = 0.0
    low_rate_seconds: float = 0.0
    """These two are copied from `FrameSampler`."""
    long_steps: tuple[Interval, ...] = ()
    """The intervals between frames that exceed `MAX_FRAME_HOLD_SECONDS`."""
    unscored_steps: tuple[Interval, ...] = ()
    """The intervals that `CoverageMonitor` reported."""
    assumed_fps: float | None = None
    """Set if neither the stream nor the caller specifies a frame rate."""
    has_motion: bool = False
    """Measured only if `assumed_fps` is set."""
    end_verified: bool = False
    """Whether an index or a declared size shows that the file is not truncated."""
    is_seekable: bool = True
    """Whether each frame's time equals its timestamp, so that a seek gives the same times."""

    @property
    def duration(self) -> float:
        undecoded_count = self.leading_packet_count + self.missing_packet_count
        return self.end + undecoded_count * self.frame_interval

    @property
    def analysed(self) -> float:
        unscored_seconds = sum(interval.duration for interval in merge_motion(self.unscored_steps))
        damaged_seconds = self.damaged_frame_count * self.frame_interval
        # Undecodable frames and unscored motion usually lie in gaps, so the three are not summed.
        lost_seconds = max(
            self.gap_seconds + self.low_rate_seconds, damaged_seconds, unscored_seconds
        )
        return max(0.0, self.end - lost_seconds)

    @property
    def leading_seconds(self) -> float:
        return self.leading_packet_count * self.frame_interval

    @property
    def problems(self) -> list[str]:
        """One message for each reason why the file was only partially analysed."""
        messages = []
        if self.read_error:
            messages.append(f"reading stopped at {self.end:.1f} s: {self.read_error}")
        if seconds := self.leading_seconds:
            messages.append(f"its first {seconds:.1f} s lack a keyframe and cannot be decoded")
        if self.damaged_frame_count:
            messages.append(f"damaged frames: {self.damaged_frame_count}")
        if self.is_truncated:
            messages.append(f"it is truncated at {self.end:.1f} s")
        if self.stream_count > 1:
            messages.append(
                f"it contains {self.stream_count} video streams, and only the main one was read"
            )
        if unscored := merge_motion(self.unscored_steps):
            messages.append(
                f"motion at {format_intervals(unscored)} was not scored: it has too few frames a "
                f"second that are distinct and evenly timed; {MIN_FPS_MESSAGE}"
            )
        return messages

    def merge_chunk(self, start: "DecodeStats", end: "DecodeStats") -> "DecodeStats":
        """Return these statistics plus what the next chunk accumulated from `start` to `end`."""
        damaged_frame_count = end.damaged_frame_count - start.damaged_frame_count
        return replace(
            end,
            leading_packet_count=self.leading_packet_count,
            damaged_frame_count=self.damaged_frame_count + damaged_frame_count,
            gap_seconds=self.gap_seconds + end.gap_seconds - start.gap_seconds,
            low_rate_seconds=self.low_rate_seconds + end.low_rate_seconds - start.low_rate_seconds,
            long_steps=self.long_steps + end.long_steps[len(start.long_steps) :],
            unscored_steps=self.unscored_steps + end.unscored_steps[len(start.unscored_steps) :],
            is_seekable=self.is_seekable and end.is_seekable,
        )
