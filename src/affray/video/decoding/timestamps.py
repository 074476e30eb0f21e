"""Converting a stream's timestamps, however faulty, to strictly increasing frame times.

`TimestampNormalizer` handles missing, repeated and discontinuous timestamps. `assign_frame_times`
looks ahead in a file to distinguish recording gaps from invalid timestamps. `spread_bursts` then
restores even intervals where a recorder timestamped frames on arrival.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from statistics import fmean, median
from typing import Any, ClassVar, Protocol, TypeVar

import av
from av.container import Container
from av.video.stream import VideoStream

from affray.video.limits import MAX_FPS, MAX_FRAME_INTERVAL_SECONDS

DEFAULT_FPS = 25.0
MIN_JUMP_SECONDS = 10.0
"""A longer forward step counts as one frame interval, unless the caller confirms it as a gap."""
MAX_JITTER_SECONDS = 0.25
"""A shorter backward step is jitter, and a longer one is a reset."""
MIN_STEP_SECONDS = 1e-3
MAX_BURST_LENGTH = 300

_MAX_REPEAT_COUNT = 100
_RAW_FORMATS = {"h264", "hevc", "vvc", "mjpeg", "jpeg_pipe", "mpjpeg", "m4v", "mpegvideo", "obu"}
_MAX_GAP_SECONDS = 366 * 86_400.0
"""A longer jump is an adjustment of the recorder's clock."""
_MAX_MPEG_GAP_SECONDS = 2**32 / 90_000
"""Half the period of MPEG timestamps. FFmpeg unwraps a backward jump into a longer forward one."""
_LOOKAHEAD_LENGTH = 8
_BURST_INTERVAL_SECONDS = 0.015
"""A shorter frame interval starts a burst. The interval at 60 fps does not."""
_MAX_BURST_SECONDS = 1.0
"""A longer sequence of short intervals is the stream's actual frame rate."""


def is_raw_stream(container: Container) -> bool:
    """Return whether `container` has no timestamps, so that FFmpeg derives them from a rate."""
    return container.format.name in _RAW_FORMATS


def get_nominal_interval(stream: VideoStream) -> float:
    """Return the declared frame interval. The codec's has priority, as a raw demuxer guesses."""
    for rate in (stream.codec_context.framerate, stream.average_rate):
        if rate and 0 < float(rate) <= MAX_FPS:
            return 1 / float(rate)
    return 1 / DEFAULT_FPS


class TimestampNormalizer:
    """Computes each frame's time in seconds since the first frame, in display order.

    A missing timestamp advances the time by `frame_interval`. So does a jump or a reset, after
    which timestamps are used again with a new offset. Repeated timestamps form a burst.
    """

    def __init__(self, nominal_interval: float, origin: float | None = None) -> None:
        """`origin` is the timestamp of time 0. It defaults to the first frame's timestamp."""
        self._nominal_interval = nominal_interval
        self._intervals: deque[float] = deque(maxlen=9)
        self._time: float | None = None
        self._offset = None if origin is None else -origin
        self._timestamp: float | None = None
        self._frames_since_timestamp = 0
        self._consecutive_jump_count = 0
        self._pts: float | None = None
        self._dts: float | None = None
        self._is_pts_unordered = False

    @property
    def frame_interval(self) -> float:
        """The median of the recent frame intervals, in seconds."""
        return median(self._intervals) if self._intervals else self._nominal_interval

    def normalize_timestamp(
        self, pts: float | None, dts: float | None = None, *, is_gap: bool = False
    ) -> float:
        """Return the time of the next frame, from its `pts` and `dts` in seconds.

        With `is_gap`, a forward jump to this frame keeps its length.
        """
        timestamp = self._select_timestamp(pts, dts)
        self._frames_since_timestamp += 1
        if timestamp is None:
            self._time = self._extrapolate_time()
        elif timestamp == self._timestamp and self._time is not None:
            is_burst = self._intervals and self._frames_since_timestamp <= _MAX_REPEAT_COUNT
            self._time = self._time + MIN_STEP_SECONDS if is_burst else self._extrapolate_time()
        else:
            self._record_interval(timestamp)
            self._time = self._convert_timestamp(timestamp, is_gap)
        return self._time

    def _select_timestamp(self, pts: float | None, dts: float | None) -> float | None:
        """Return `dts` once `pts` is out of order, as in AVI, which has no PTS for B-frames."""
        if pts is not None and dts is not None:
            has_pts_decreased = self._pts is not None and pts < self._pts
            has_dts_increased = self._dts is not None and dts > self._dts
            if has_pts_decreased and has_dts_increased and not self._is_pts_unordered:
                self._is_pts_unordered = True
                self._intervals.clear()
            self._pts, self._dts = pts, dts
        return dts if self._is_pts_unordered else pts

    def _extrapolate_time(self) -> float:
        if self._time is None:
            return 0.0
        return self._time + max(self.frame_interval, MIN_STEP_SECONDS)

    def _record_interval(self, timestamp: float) -> None:
        if self._timestamp is not None:
            interval = (timestamp - self._timestamp) / self._frames_since_timestamp
            is_jump = interval > MIN_JUMP_SECONDS
            self._consecutive_jump_count = self._consecutive_jump_count + 1 if is_jump else 0
            if 0 < interval <= MIN_JUMP_SECONDS:
                self._intervals.append(interval)
        self._timestamp, self._frames_since_timestamp = timestamp, 0

    def _convert_timestamp(self, timestamp: float, is_gap: bool) -> float:
        if self._offset is not None:
            time = timestamp + self._offset
            if self._time is None:
                return time
            step = time - self._time
            # Consecutive jumps are a time-lapse, which must not be analysed as real-time video.
            is_time_lapse = self._consecutive_jump_count > 1
            if step > 0 and (step <= MIN_JUMP_SECONDS or is_gap or is_time_lapse):
                return time
            if -MAX_JITTER_SECONDS < step <= 0:
                return self._time + MIN_STEP_SECONDS
        time = self._extrapolate_time()
        self._offset = time - timestamp
        return time


def assign_frame_times(
    images: Iterator[av.VideoFrame], stream: VideoStream, normalizer: TimestampNormalizer
) -> Iterator[tuple[float, av.VideoFrame]]:
    """Yield each of `images` with its time.

    A forward jump is a gap if the next frames confirm it, and otherwise an invalid timestamp.
    """
    time_base = float(stream.time_base)
    is_mpeg = stream.container.format.name in ("mpeg", "mpegts")
    max_gap = _MAX_MPEG_GAP_SECONDS if is_mpeg else _MAX_GAP_SECONDS
    lookahead: deque[av.VideoFrame] = deque()
    previous_pts: float | None = None
    while image := lookahead.popleft() if lookahead else next(images, None):
        pts, dts = get_timestamps(image, time_base)
        is_gap = False
        if (
            pts is not None
            and previous_pts is not None
            and MIN_JUMP_SECONDS < pts - previous_pts < max_gap
        ):
            lookahead.extend(islice(images, _LOOKAHEAD_LENGTH - len(lookahead)))
            midpoint = (previous_pts + pts) / 2
            is_gap = bool(lookahead) and all(
                later.pts is None or later.pts * time_base > midpoint for later in lookahead
            )
        time = normalizer.normalize_timestamp(pts, dts, is_gap=is_gap)
        previous_pts = previous_pts if pts is None else pts
        yield time, image


def get_timestamps(image: av.VideoFrame, time_base: float) -> tuple[float | None, float | None]:
    """Return the PTS and DTS of `image` in seconds."""
    pts, dts = image.pts, image.dts
    return None if pts is None else pts * time_base, None if dts is None else dts * time_base


class _TimedItem(Protocol):
    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def time(self) -> float: ...


T = TypeVar("T", bound=_TimedItem)


def spread_bursts(
    items: Iterable[T],
    nominal_interval: float,
    get_max_length: Callable[[T], int] = lambda item: MAX_BURST_LENGTH,
) -> Iterator[T]:
    """Yield `items`, frames or packets in order of `time`, with each burst evenly spaced.

    Items at a regular interval are yielded immediately and unchanged. `get_max_length` bounds the
    number of buffered items; a longer burst keeps its times.
    """
    intervals = deque([min(nominal_interval, MAX_FRAME_INTERVAL_SECONDS)], maxlen=32)
    burst: list[T] = []
    output_time: float | None = None
    is_high_rate = was_spread = False

    def emit_items(ready_items: Iterable[T]) -> Iterator[T]:
        nonlocal output_time
        for item in ready_items:
            if output_time is not None and item.time - output_time <= MAX_FRAME_INTERVAL_SECONDS:
                intervals.append(item.time - output_time)
            output_time = item.time
            yield item

    for item in items:
        if burst and _is_in_burst(burst, item.time):
            burst.append(item)
            duration = item.time - burst[0].time
            if len(burst) >= get_max_length(item) or duration > _MAX_BURST_SECONDS:
                yield from emit_items(burst)
                burst, is_high_rate, was_spread = [], True, False
            continue
        if burst:
            assert output_time is not None
            yield from emit_items(_retime_burst(burst, output_time, item.time, fmean(intervals)))
            is_high_rate, was_spread = False, len(burst) > 1
        min_interval = 0.0 if is_high_rate else _BURST_INTERVAL_SECONDS
        if output_time is None or min_interval < item.time - output_time < 1.5 * intervals[-1]:
            burst = []
            yield from emit_items([item])
        else:
            burst = [item]
    if burst and output_time is not None:
        # Nothing follows the last burst, so it may extend past its timestamps only after another.
        limit = float("inf") if was_spread else burst[-1].time
        yield from _retime_burst(burst, output_time, limit, fmean(intervals))


def _is_in_burst(burst: list[T], time: float) -> bool:
    mean_interval, last_interval = (time - burst[0].time) / len(burst), time - burst[-1].time
    return mean_interval <= _BURST_INTERVAL_SECONDS and last_interval <= 2 * _BURST_INTERVAL_SECONDS


def _retime_burst(burst: list[T], start: float, next_time: float, interval: float) -> list[T]:
    """Space `burst` after `start`, as near to `interval` as ending before `next_time` allows.

    The stall may precede or follow a burst, so the burst may move in either direction.
    """
    length, last_time = len(burst), burst[-1].time
    if length == 1:
        return burst
    latest_end = next_time - min(interval, (next_time - last_time) / 2)
    end = min(max(start + length * interval, last_time), latest_end)
    if end - start > length * MAX_FRAME_INTERVAL_SECONDS:  # A recording gap precedes the burst.
        start = end - length * interval
    step = (end - start) / length
    return [replace(item, time=start + step * (index + 1)) for index, item in enumerate(burst)]
