"""Scanning one whole file, and building a result from its windows."""

from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TypeVar

from affray.detection.tracking import IoUTracker
from affray.detection.windows import SCORE_DIGITS, ScoredWindow
from affray.inference.backends.base import ThreadConfig
from affray.inference.verifier import get_verifier_name
from affray.scanning.executors import ScanContext
from affray.structures.intervals import find_gaps, merge_motion
from affray.structures.results import Incident, RejectedCandidate, ScanResult, ScoreSeries
from affray.video.decoding.reader import DecodeOptions
from affray.video.decoding.statistics import DecodeStats

T = TypeVar("T")

_PREFETCH_BATCH_SIZE = 4
"""Small, because each group references three decoded frames."""


def prefetch_items(items: Generator[T, None, None]) -> Generator[T, None, None]:
    """Run `items` in another thread, at most two batches ahead. Its exceptions propagate."""
    with closing(items), ThreadPoolExecutor(1) as executor:
        batch = list(islice(items, 1))
        while batch:
            next_batch = executor.submit(list, islice(items, _PREFETCH_BATCH_SIZE))
            yield from batch
            batch = next_batch.result()


def scan_whole_file(context: ScanContext, path: str, core_count: int = 1) -> ScanResult:
    """Scan `path` on up to `core_count` cores. With several, decoding and inference overlap."""
    pipeline, options = context.pipeline, context.options
    if (thread_count := core_count // pipeline.scorer.cores_per_thread) > 1:
        stream_count = context.thread_config.stream_count // core_count
        pipeline = replace(pipeline, thread_config=ThreadConfig(stream_count, thread_count))
    decode_options = DecodeOptions(
        pipeline.thread_config.thread_count,
        options.hardware,
        fps=options.fps,
        cancelled=context.cancel_event,
    )
    reader = pipeline.create_file_reader(
        Path(path), decode_options, labelled=options.labelled, allow_still=not options.labelled
    )

    def report_progress(windows: Iterable[ScoredWindow]) -> Iterator[ScoredWindow]:
        for window in windows:
            context.raise_if_cancelled()
            if context.on_progress:
                context.on_progress(path, reader.position)
            yield window

    groups = prefetch_items(reader.read_groups()) if core_count > 1 else reader.read_groups()
    with closing(groups):
        windows = pipeline.score_groups(groups, labelled=options.labelled)
        return build_scan_result(context, path, report_progress(windows), lambda: reader.stats)


def build_scan_result(
    context: ScanContext,
    path: str,
    windows: Iterable[ScoredWindow],
    get_final_stats: Callable[[], DecodeStats],
) -> ScanResult:
    """Detect the incidents in `windows`. `get_final_stats` is called after the last window."""
    card, options = context.model.card, context.options
    timeline, tracker = ScoreSeries(), IoUTracker(card.classes)
    verifier_error, any_verified = None, False

    def record_scores() -> Iterator[ScoredWindow]:
        nonlocal verifier_error, any_verified
        for window in windows:
            if verification := window.verification:
                verifier_error = verifier_error or verification.error
                any_verified |= verification.verifier is not None
            timeline.times.append(window.middle)
            timeline.scores.append(window.score)
            yield window

    recorded = tracker.track_windows(record_scores()) if options.every_box else record_scores()
    events = list(context.pipeline.detect_incidents(recorded))
    stats = get_final_stats()
    duration = round(stats.duration, 2)
    incidents = [
        _clamp_incident(event, duration) for event in events if isinstance(event, Incident)
    ]
    problems = stats.problems
    if stats.assumed_fps and stats.has_motion and not incidents:
        problems.append(
            f"it states no frame rate, and a fight can be missed if the assumed "
            f"{stats.assumed_fps:g} frames a second is wrong; give the true rate with --fps"
        )
    is_verifier_used = any_verified or not verifier_error
    return ScanResult(
        path=path,
        error="; ".join(problems) or None,
        duration=duration,
        analysed=round(stats.analysed, 2),
        score=round(max(timeline.scores, default=0.0), SCORE_DIGITS),
        model=card.name,
        threshold=options.threshold,
        incidents=incidents,
        gaps=find_gaps(stats.long_steps),
        unscored=merge_motion(stats.unscored_steps),
        assumed_fps=stats.assumed_fps,
        end_verified=stats.end_verified,
        fps=options.fps,
        is_seekable=stats.is_seekable,
        leading_seconds=stats.leading_seconds,
        read_failed=stats.read_error is not None,
        timeline=timeline,
        every_track=tracker.get_tracks(),
        verifier=get_verifier_name(context.verifier) if is_verifier_used else None,
        verifier_error=verifier_error,
        rejected=[
            replace(event, end=min(event.end, duration))
            for event in events
            if isinstance(event, RejectedCandidate)
        ],
    )


def _clamp_incident(incident: Incident, duration: float) -> Incident:
    """Limit the end of `incident`, and of its tracks, to the file's `duration`."""
    tracks = tuple(replace(track, end=min(track.end, duration)) for track in incident.tracks)
    return replace(incident, end=min(incident.end, duration), tracks=tracks)
