"""Conversion of reviewed incidents to the training samples of a site model."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import datetime, timedelta
from itertools import takewhile
from pathlib import Path
from typing import Any

from sqlalchemy import RowMapping

from affray.adaptation.memory_fit import VerdictSample
from affray.detection.pipeline import DetectionPipeline, FixedConfig
from affray.detection.windows import compute_logit, shift_score
from affray.detection.zoom import LOGIT_PENALTY
from affray.errors import VideoError
from affray.inference.model import LoadedModel
from affray.inference.model_card import ModelCard
from affray.training.embeddings import WindowEmbeddings, concatenate_embeddings, embed_windows
from affray.training.progress import ProgressLogger
from affray.video.decoding.reader import DecodeOptions

log = logging.getLogger(__name__)

_MAX_PEAK_DISTANCE_SECONDS = 6.0
"""A long incident is trimmed to this distance on either side of its peak."""
_PRE_ROLL_SECONDS = 4.0
_POST_ROLL_SECONDS = 1.0
_MAX_GROUP_DURATION = timedelta(minutes=10)


def build_verdict_samples(
    incidents: Sequence[RowMapping], media_directory: Path, model: LoadedModel, network: Any
) -> Iterator[VerdictSample]:
    """Yield a sample for each of `incidents`, oldest first, whose clip is readable.

    The incidents of one camera within `_MAX_GROUP_DURATION` form one group.
    """
    progress = ProgressLogger("Reading clips", len(incidents))
    group_starts: dict[str, datetime] = {}
    for completed_count, incident in enumerate(incidents, start=1):
        progress.update(completed_count)
        camera, started_at = incident["camera"], incident["started_at"]
        if started_at - group_starts.setdefault(camera, started_at) > _MAX_GROUP_DURATION:
            group_starts[camera] = started_at
        start, end = _get_reviewed_range(incident)
        pipeline = DetectionPipeline(
            model, None, FixedConfig(model.card.threshold, incident["ignored"])
        )
        try:
            windows = _embed_clip(media_directory / incident["clip"], pipeline, network, start, end)
        except VideoError as error:
            log.warning("Skipped incident %s: %s", incident["id"], error)
            continue
        distances = (start - windows.times).maximum(windows.times - end).clamp(min=0)
        yield VerdictSample(
            windows,
            is_reviewed=distances == distances.min(),
            is_fight=incident["verdict"] == "fight",
            threshold=_get_detector_threshold(incident, model.card),
            group=f"{camera} {group_starts[camera]}",
        )


def _get_reviewed_range(incident: RowMapping) -> tuple[float, float]:
    """Return the time range that the verdict labels, in seconds from the start of the clip."""
    clip_started_at = incident["clip_started_at"] or incident["started_at"]
    start, peak, end = (
        (incident[column] - clip_started_at).total_seconds()
        for column in ("started_at", "peak_at", "ended_at")
    )
    if incident["origin"] != "detected":
        return start, end
    earliest, latest = peak - _MAX_PEAK_DISTANCE_SECONDS, peak + _MAX_PEAK_DISTANCE_SECONDS
    return max(start, earliest), min(end, latest)


def _get_detector_threshold(incident: RowMapping, card: ModelCard) -> float:
    """Return the detector score that triggers `incident`, allowing for its verifier's offset."""
    threshold: float = incident["threshold"] if incident["model"] == card.name else card.threshold
    if not incident["verifier"]:
        return threshold
    offset = compute_logit(incident["score"]) - compute_logit(incident["detector_score"])
    return shift_score(threshold, -offset)


def _embed_clip(
    path: Path, pipeline: DetectionPipeline, network: Any, start: float, end: float
) -> WindowEmbeddings:
    """Embed the full-frame and zoomed windows that `pipeline` scores around `start` to `end`."""
    start, end = start - _PRE_ROLL_SECONDS, end + _POST_ROLL_SECONDS
    options = DecodeOptions(start=start if start > _PRE_ROLL_SECONDS else 0)
    reader = pipeline.create_file_reader(path, options)
    with closing(reader.read_groups()) as groups:
        groups_before_end = takewhile(lambda group: group.start < end, groups)
        windows = list(
            pipeline.score_groups(group for group in groups_before_end if group.end > start)
        )
    groups_by_start = {group.start: group for window in windows for group in window.groups}
    embeddings = [embed_windows(groups_by_start.values(), network)]
    for window in windows:
        if window.zoomed_groups:
            zoomed = embed_windows(window.zoomed_groups, network)
            embeddings.append(zoomed._replace(logits=zoomed.logits - LOGIT_PENALTY))
    return concatenate_embeddings(embeddings)
