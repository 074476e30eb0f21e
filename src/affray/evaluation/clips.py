"""Evaluation of a model on labelled videos, using the same pipeline as a scan."""

import logging
import os
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from statistics import median
from typing import Any

from affray.datasets.clip_discovery import find_clips
from affray.datasets.clips import describe_clips, select_split
from affray.detection.windows import WINDOW_GROUP_COUNT
from affray.evaluation.confidence_intervals import (
    ConfidenceInterval,
    compute_bootstrap_intervals,
    compute_poisson_interval,
)
from affray.evaluation.matching import ClipScore, FileEvaluation, match_labels
from affray.evaluation.metrics import ClassificationMetrics, compute_metrics
from affray.inference.model import LoadedModel
from affray.inference.model_directory import ModelName
from affray.inference.verifier import VerifierName, get_verifier_name
from affray.scanning.scanner import Scanner, require_verification
from affray.structures.frame_group import GROUP_SIZE

log = logging.getLogger(__name__)

_FIELDS_WITHOUT_INTERVAL = ("confusion", "calm_hours", "false_incidents")


@dataclass(frozen=True)
class AlertMetrics:
    """The false-alarm rate and alert latency that the videos would have had as live streams."""

    calm_hours: float
    false_incidents: int
    false_alarms_per_hour: float | None
    seconds_to_alert: float | None
    """The median latency over the detected fights that have a labelled start time."""


@dataclass(frozen=True)
class Evaluation:
    """The result of `evaluate`."""

    model: str
    threshold: float
    metrics: ClassificationMetrics
    """Computed over the readable clips."""
    alerts: AlertMetrics
    intervals: dict[str, ConfidenceInterval | None]
    """95% confidence intervals, keyed by metric name."""
    clips: list[ClipScore]
    verifier: str | None = None

    def scores(self, label: str) -> list[float]:
        """Return the scores of the readable clips whose `label` is "fight" or "calm"."""
        return _select_scores(self.clips, label)

    def to_dict(self) -> dict[str, Any]:
        """Return the object that `affray eval --json` prints."""
        return {
            "model": self.model,
            "verifier": self.verifier,
            "threshold": self.threshold,
            **asdict(self.metrics),
            **asdict(self.alerts),
            "intervals": self.intervals,
            "clips": [asdict(clip) for clip in self.clips],
        }


def evaluate(
    data: str | os.PathLike[str],
    *,
    model: ModelName | LoadedModel = "default",
    threshold: float | None = None,
    split: str | None = None,
    device: str = "cpu",
    backend: str | None = None,
    on_clip: Callable[[int, int], None] | None = None,
    verifier: VerifierName = "auto",
) -> Evaluation:
    """Return the metrics of `model` on `data`, a directory or label file of labelled videos.

    `split` is train, val, test or all, and defaults to the last of the first three that exists.
    `on_clip(completed_count, total_count)` is called after each file.
    """
    clips = {str(clip.path): clip for clip in select_split(find_clips(data), split)}
    log.info("Found %s", describe_clips(list(clips.values())))
    scanner = Scanner(model, threshold=threshold, device=device, backend=backend, verifier=verifier)
    half_window_seconds = WINDOW_GROUP_COUNT * GROUP_SIZE / scanner.model.card.input.fps / 2
    files: dict[str, FileEvaluation] = {}
    for is_trimmed in (True, False):
        paths = [path for path, clip in clips.items() if (clip.fights is None) == is_trimmed]
        for result in scanner.scan_files(paths, labelled=is_trimmed):
            require_verification(result)
            files[result.path] = match_labels(clips[result.path], result, half_window_seconds)
            if on_clip:
                on_clip(len(files), len(clips))
    ordered_files = [files[path] for path in clips]
    evaluation = summarise_files(ordered_files, scanner.model.card.name, scanner.threshold)
    return replace(evaluation, verifier=get_verifier_name(scanner.verifier))


def summarise_files(
    files: Sequence[FileEvaluation], model_name: str, threshold: float
) -> Evaluation:
    def compute_statistics(sample: Sequence[FileEvaluation]) -> dict[str, float | None]:
        metrics, alerts = _compute_file_metrics(sample, threshold)
        fields = vars(metrics) | vars(alerts)
        return {name: fields[name] for name in fields if name not in _FIELDS_WITHOUT_INTERVAL}

    metrics, alerts = _compute_file_metrics(files, threshold)
    intervals = compute_bootstrap_intervals(files, lambda file: file.cluster, compute_statistics)
    if alerts.calm_hours:
        # With few or no false alarms the bootstrap interval is too narrow, so it is widened.
        bounds = [
            count / alerts.calm_hours for count in compute_poisson_interval(alerts.false_incidents)
        ]
        bounds += intervals["false_alarms_per_hour"] or ()
        intervals["false_alarms_per_hour"] = min(bounds), max(bounds)
    clips = [clip for file in files for clip in file.clips]
    return Evaluation(model_name, threshold, metrics, alerts, intervals, clips)


def _compute_file_metrics(
    files: Sequence[FileEvaluation], threshold: float
) -> tuple[ClassificationMetrics, AlertMetrics]:
    clips = [clip for file in files for clip in file.clips]
    calm_hours = sum(file.calm_seconds for file in files) / 3600
    false_incident_count = sum(file.false_incident_count for file in files)
    latencies = [clip.seconds_to_alert for clip in clips if clip.seconds_to_alert is not None]
    alerts = AlertMetrics(
        calm_hours=calm_hours,
        false_incidents=false_incident_count,
        false_alarms_per_hour=false_incident_count / calm_hours if calm_hours else None,
        seconds_to_alert=median(latencies) if latencies else None,
    )
    fight_scores, calm_scores = _select_scores(clips, "fight"), _select_scores(clips, "calm")
    return compute_metrics(fight_scores, calm_scores, threshold), alerts


def _select_scores(clips: Sequence[ClipScore], label: str) -> list[float]:
    return [clip.score for clip in clips if clip.label == label and clip.score is not None]
