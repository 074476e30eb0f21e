"""Scanning a long file in parallel chunks, with the same result as a sequential scan.

A model's receptive field is bounded, so a chunk needs only a few groups from before its start. It
also needs the whole file's timeline, which it can only take from timestamps. So adjacent chunks
both record their boundary, and if the records differ, the file is scanned sequentially instead.
"""

import math
import zlib
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import islice, pairwise
from pathlib import Path

from affray.detection.coverage import HISTORY_SECONDS
from affray.detection.windows import STATE_PERIOD_SECONDS, WINDOW_GROUP_COUNT, ScoredWindow
from affray.errors import VideoError
from affray.scanning.executors import ScanContext, TaskExecutor, TaskFuture
from affray.scanning.tasks import build_scan_result
from affray.structures.frame_group import GROUP_SIZE, FrameGroup
from affray.structures.results import ScanResult
from affray.video.decoding.reader import DecodeOptions, read_header_duration
from affray.video.decoding.statistics import DecodeStats

MIN_CHUNK_SECONDS, MAX_CHUNK_SECONDS = 30.0, 240.0
"""Each chunk decodes about 6 s of overlap, and its windows stay in memory until they are merged."""
MIN_FILE_BYTES = 1e6
"""A smaller file is not worth opening twice."""

_MAX_CHUNK_COUNT = 10_000
_MAX_GAP_SECONDS = 60.0
"""How far past its end a chunk decodes, in search of the next group."""


@dataclass(frozen=True)
class ChunkBoundary:
    """A reader's state at a split point."""

    position: int
    group_checksums: tuple[tuple[float, int], ...]
    """The start time and CRC-32 of each group in the overlap."""
    stats: DecodeStats = field(compare=False)


@dataclass(frozen=True)
class ChunkResult:
    windows: list[ScoredWindow]
    boundaries: dict[float, ChunkBoundary]
    """By split point. There is none at the start of the file, nor after its end."""
    stats: DecodeStats


def plan_split_points(path: Path, worker_count: int, *, aligned: bool) -> list[float]:
    """Return the times, if any, at which to split `path` for `worker_count` workers.

    If `aligned`, they are multiples of `STATE_PERIOD_SECONDS`, as a stateful pipeline requires.
    """
    if not path.is_file() or path.stat().st_size < MIN_FILE_BYTES:
        return []
    duration = read_header_duration(path)
    chunk_count = worker_count * math.ceil(duration / MAX_CHUNK_SECONDS / worker_count)
    chunk_count = min(chunk_count, int(duration / MIN_CHUNK_SECONDS), _MAX_CHUNK_COUNT)
    times = [duration * index / chunk_count for index in range(1, chunk_count)]
    if aligned:
        return sorted(
            {STATE_PERIOD_SECONDS * round(time / STATE_PERIOD_SECONDS) for time in times} - {0.0}
        )
    return times


def read_chunk(context: ScanContext, path: str, start: float, end: float) -> ChunkResult:
    """Score the windows of `path` whose last group starts in [`start`, `end`)."""
    pipeline, options = context.pipeline, context.options
    group_seconds = GROUP_SIZE / context.model.card.input.fps
    overlap_group_count = pipeline.scorer.receptive_field + WINDOW_GROUP_COUNT
    overlap_seconds = overlap_group_count * group_seconds
    history_seconds = max(overlap_seconds, HISTORY_SECONDS + group_seconds)
    # One more group is decoded, since replacing a group's duplicate frames needs the previous one.
    decode_start = max(0.0, start - history_seconds - 2 * group_seconds)
    decode_options = DecodeOptions(
        1, options.hardware, decode_start, end + _MAX_GAP_SECONDS, options.fps, context.cancel_event
    )
    reader = pipeline.create_file_reader(Path(path), decode_options)
    boundaries: dict[float, ChunkBoundary] = {}

    def select_groups(groups: Iterator[FrameGroup]) -> Iterator[FrameGroup]:
        """Yield the `groups` that the chunk's windows depend on, and fill `boundaries`."""
        recent_groups: deque[FrameGroup] = deque(maxlen=overlap_group_count + 1)
        for group in groups:
            context.raise_if_cancelled()
            recent_groups.append(group)
            for split_point in (start, end):
                if 0 < split_point <= group.start and split_point not in boundaries:
                    checksums = tuple(
                        (recent.start, zlib.crc32(recent.pixels.tobytes()))
                        for recent in recent_groups
                        if recent.start >= split_point - overlap_seconds
                    )
                    boundaries[split_point] = ChunkBoundary(
                        reader.position, checksums, reader.stats
                    )
            # The first group after `end` shows whether a short segment ends before it.
            if group.start >= start - overlap_seconds:
                yield group
            if end in boundaries:
                return

    with closing(reader.read_groups()) as groups:
        proposed = pipeline.propose_windows(select_groups(groups))
        in_range = (window for window in proposed if start <= window.groups[-1].start < end)
        windows = list(pipeline.refine_windows(in_range, keep_pixels=False))
    return ChunkResult(windows, boundaries, reader.stats)


def scan_chunks(
    context: ScanContext,
    executor: TaskExecutor,
    path: str,
    split_points: Sequence[float],
    get_worker_count: Callable[[], int],
) -> ScanResult:
    """Scan `path` in chunks. Raise VideoError if adjacent chunks disagree at a split point.

    `get_worker_count` returns the number of workers that are currently available to this file.
    """
    time_ranges = list(pairwise([0.0, *split_points, math.inf]))
    unsubmitted_ranges = iter(time_ranges)
    futures: deque[TaskFuture] = deque()
    stats = DecodeStats()

    def merge_windows() -> Iterator[ScoredWindow]:
        nonlocal stats
        end_boundary: ChunkBoundary | None = None
        for start, end in time_ranges:
            free_count = max(0, get_worker_count() + 1 - len(futures))
            for time_range in islice(unsubmitted_ranges, free_count):
                futures.append(executor.submit(read_chunk, path, *time_range))
            chunk: ChunkResult = futures.popleft().result()
            start_boundary = chunk.boundaries.get(start)
            if start_boundary != end_boundary:
                raise VideoError(f"its timestamps are inconsistent near {start:.0f} s")
            end_boundary = chunk.boundaries.get(end)
            end_stats = end_boundary.stats if end_boundary else chunk.stats
            stats = (
                stats.merge_chunk(start_boundary.stats, end_stats) if start_boundary else end_stats
            )
            yield from chunk.windows
            if end_boundary is None:
                return
            if context.on_progress:
                context.on_progress(path, end_boundary.position)

    try:
        return build_scan_result(context, path, merge_windows(), lambda: stats)
    finally:
        for future in futures:
            future.cancel()
