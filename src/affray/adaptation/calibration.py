"""Calibration of each camera's threshold to a target number of false alarms per day."""

import logging
import math
import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from affray.adaptation.score_history import (
    CameraConfig,
    ScoreHistory,
    load_camera_configs,
    load_histories,
    store_thresholds,
)
from affray.detection.peak_scores import (
    SLOT_SECONDS,
    UNSCORED,
    count_alarms,
    create_unscored_peaks,
    encode_peaks,
    find_threshold,
)
from affray.errors import AffrayError, DatasetError
from affray.evaluation.confidence_intervals import compute_poisson_interval
from affray.inference.model_directory import (
    ModelDirectory,
    ModelName,
    load_held_out_fight_scores,
    open_model_directory,
)
from affray.inference.verifier import (
    VerifierName,
    format_score_scale,
    get_score_scale,
    get_verifier_directory,
    read_verifier,
)
from affray.scanning.scanner import Scanner, require_verification
from affray.service.storage.data_directory import DataDirectory
from affray.video.decoding.discovery import find_videos

log = logging.getLogger(__name__)

_MIN_EXPECTED_ALARM_COUNT = 3
"""Footage in which the target rate allows fewer alarms is too short to estimate that rate."""

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]


@dataclass(frozen=True)
class Calibration:
    """The result for one camera. If `threshold` is None, `why_not` contains the reason."""

    camera: str
    model: str
    hours: float
    """The duration of the scored footage."""
    threshold: float | None = None
    why_not: str | None = None
    alarms_per_day: float | None = None
    interval: tuple[float, float] | None = None
    """The 95% confidence interval of `alarms_per_day`."""
    fights_found: float | None = None
    """The recall at `threshold`, on the fights that were held out from the model's training."""
    fights_found_by_default: float | None = None
    """The same recall at the model's default threshold."""
    site_fights: int = 0
    """The number of the camera's incidents whose verdict is "fight"."""
    site_fights_found: int | None = None
    """The number of `site_fights` whose score reaches `threshold`."""
    stored: bool = False
    unreviewed_count: int = 0
    """The number of incidents in the footage that have no verdict."""


def calibrate(
    paths: Paths,
    alarms_per_day: float,
    *,
    model: ModelName = "default",
    data_dir: str | os.PathLike[str] | None = None,
    store: bool = True,
    verifier: VerifierName = "auto",
    unreviewed_as_false: bool = False,
) -> list[Calibration]:
    """Return each camera's lowest threshold that gives at most `alarms_per_day` false alarms.

    `paths` is the data directory of `affray watch`, or footage without fights in one directory for
    each camera. With `store`, the thresholds are saved in that data directory, or in `data_dir`.
    Incidents without a verdict cannot raise a threshold, unless `unreviewed_as_false` is set.
    """
    if not 0 < alarms_per_day < math.inf:
        raise AffrayError(f"alarms_per_day must be finite and above 0, got {alarms_per_day}.")
    input_paths = list(map(Path, [paths] if isinstance(paths, str | os.PathLike) else paths))
    model_directory = open_model_directory(model)
    data_directory = None if data_dir is None else DataDirectory(Path(data_dir))
    if service_paths := [
        path for path in input_paths if DataDirectory(path).database_path.is_file()
    ]:
        if len(input_paths) > 1 or data_directory:
            raise AffrayError(
                f"{service_paths[0]} is a data directory, so it cannot be combined with other "
                "paths or --data-dir. Pass either one data directory or footage."
            )
        data_directory = DataDirectory(service_paths[0])
        if not (histories := load_histories(data_directory, model_directory)):
            raise DatasetError(
                f"{data_directory.path} has no scores yet. "
                "`affray watch` stores them every five minutes."
            )
    else:
        paths_by_camera = _group_paths_by_camera(input_paths)
        configs = _load_configs(data_directory, paths_by_camera)
        # At a threshold of 1, every candidate is verified for its whole duration, so the scores
        # show when any lower threshold would first have been reached.
        scanner = Scanner(model, threshold=1.0, verifier=verifier)
        histories = {
            camera: _scan_history(camera_paths, scanner, model_directory, configs[camera])
            for camera, camera_paths in paths_by_camera.items()
        }
    results = [
        _calibrate_camera(
            camera,
            replace(history, reviewed_peaks=None) if unreviewed_as_false else history,
            alarms_per_day,
            _load_held_out_scores(history, verifier),
        )
        for camera, history in histories.items()
    ]
    if not (store and data_directory):
        return results
    thresholds = [
        (result.camera, histories[result.camera].score_scale, result.threshold)
        for result in results
        if result.threshold
    ]
    store_thresholds(data_directory, thresholds)
    return [replace(result, stored=result.threshold is not None) for result in results]


def _load_configs(
    data_directory: DataDirectory | None, cameras: Iterable[str]
) -> dict[str, CameraConfig]:
    if data_directory is None:
        return dict.fromkeys(cameras, CameraConfig())
    configs = load_camera_configs(data_directory)
    if unknown_cameras := set(cameras) - configs.keys():
        raise DatasetError(
            f"{data_directory.path} has no scores for a camera named {min(unknown_cameras)!r}. "
            f"Name each directory of footage after its camera: {', '.join(configs) or 'none yet'}."
        )
    return configs


def _group_paths_by_camera(paths: Sequence[Path]) -> dict[str, list[Path]]:
    """Group `paths` by camera name: a directory's own name, or a file's directory's name."""
    paths_by_camera = defaultdict(list)
    for path in paths:
        absolute = Path(os.path.abspath(path))  # noqa: PTH100 - a symlink keeps its own name
        paths_by_camera[(absolute if absolute.is_dir() else absolute.parent).name].append(path)
    return paths_by_camera


def _scan_history(
    paths: Sequence[Path], scanner: Scanner, model: ModelDirectory, config: CameraConfig
) -> ScoreHistory:
    chunks = [create_unscored_peaks()]
    for result in scanner.scan_files(find_videos(paths).files, ignored=config.masks):
        if result.error:
            log.warning("%s: %s", result.path, result.error)
        require_verification(result)
        timeline = result.timeline
        chunks += [encode_peaks(timeline.times, timeline.scores), create_unscored_peaks()]
    scale = get_score_scale(model.card, scanner.verifier)
    return ScoreHistory(
        np.concatenate(chunks), model.card.name, scale, model, min_duration=config.min_duration
    )


def _load_held_out_scores(history: ScoreHistory, verifier_name: VerifierName) -> list[float]:
    """Return the scores of held-out fights on the scale of `history`, if there are any."""
    if history.model_directory is None:
        return []
    if history.score_scale == history.model_directory.card.family:
        return load_held_out_fight_scores(history.model_directory.path)
    if verifier_name in (None, "none"):
        return []
    # Only the head is read, because the service may have its encoder in another user's directory.
    directory = get_verifier_directory(verifier_name)
    verifier_card, _ = read_verifier(directory)
    scale = format_score_scale(str(verifier_card.training.get("detector")), verifier_card.name)
    return load_held_out_fight_scores(directory) if history.score_scale == scale else []


def _depends_on_unreviewed(
    history: ScoreHistory, threshold: float | None, max_alarm_count: float
) -> bool:
    """Return whether `threshold` exceeds both the current one and that of the reviewed scores."""
    if history.reviewed_peaks is None or not history.unreviewed_count:
        return False
    reviewed_threshold = find_threshold(
        history.reviewed_peaks, max_alarm_count, history.min_duration
    )
    return (threshold or math.inf) > max(reviewed_threshold or math.inf, history.current_threshold)


def _calibrate_camera(
    camera: str, history: ScoreHistory, alarms_per_day: float, held_out_scores: Sequence[float]
) -> Calibration:
    days = int(np.count_nonzero(history.peaks != UNSCORED)) * SLOT_SECONDS / 86400
    result = Calibration(
        camera, history.model_name, round(24 * days, 2), unreviewed_count=history.unreviewed_count
    )
    max_alarm_count = days * alarms_per_day
    if max_alarm_count < _MIN_EXPECTED_ALARM_COUNT:
        required_hours = 24 * _MIN_EXPECTED_ALARM_COUNT / alarms_per_day
        return replace(
            result,
            why_not=f"too little footage; {alarms_per_day:g} alarms a day requires "
            f"{required_hours:.4g} hours under the current model and masks",
        )
    threshold = find_threshold(history.peaks, max_alarm_count, history.min_duration)
    if _depends_on_unreviewed(history, threshold, max_alarm_count):
        return replace(
            result,
            why_not=f"incidents without a verdict ({history.unreviewed_count}) would raise its "
            "threshold, and they may be fights; review them, or pass --unreviewed-as-false",
        )
    if threshold is None:
        return replace(
            result, why_not="no threshold is high enough; mask the area that triggers the alarms"
        )
    alarm_count = count_alarms(history.peaks, threshold, history.min_duration)
    lower, upper = compute_poisson_interval(alarm_count)
    model = history.model_directory
    default_recall = _compute_recall(held_out_scores, model.card.threshold) if model else None
    return replace(
        result,
        threshold=threshold,
        alarms_per_day=round(alarm_count / days, 2),
        interval=(round(lower / days, 2), round(upper / days, 2)),
        fights_found=_compute_recall(held_out_scores, threshold),
        fights_found_by_default=default_recall,
        site_fights=len(history.fight_scores),
        site_fights_found=sum(score >= threshold for score in history.fight_scores),
    )


def _compute_recall(fight_scores: Sequence[float], threshold: float) -> float | None:
    if not fight_scores:
        return None
    return round(sum(score >= threshold for score in fight_scores) / len(fight_scores), 3)
