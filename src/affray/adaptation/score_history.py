"""Loading each camera's logged scores from a data directory, and storing its threshold there."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import RowMapping
from sqlalchemy.orm import Session

from affray.detection.peak_scores import (
    SEPARATOR_SLOT_COUNT,
    SLOT_SECONDS,
    UNSCORED,
    PeakScores,
    create_unscored_peaks,
)
from affray.inference.model_directory import ModelDirectory
from affray.service.cameras.incident_manager import MAX_INCIDENT_SECONDS
from affray.service.model_registry import list_available_models
from affray.service.storage import scores
from affray.service.storage.data_directory import DataDirectory
from affray.service.storage.database import open_database
from affray.video.transforms.masks import Polygon

_EXCLUSION_MARGIN_SLOT_COUNT = 3


@dataclass(frozen=True)
class ScoreHistory:
    """The scores of one camera and one model, without the known fights."""

    peaks: PeakScores
    model_name: str
    score_scale: str
    """The result of `get_score_scale` for the model and its verifier."""
    model_directory: ModelDirectory | None
    """None if the model is not available on this host."""
    fight_scores: Sequence[float] = ()
    """The scores of the incidents whose verdict is "fight"."""
    min_duration: float = 0.0
    reviewed_peaks: PeakScores | None = None
    """`peaks` without the `unreviewed_count` incidents that have no verdict."""
    unreviewed_count: int = 0
    current_threshold: float = 0.0


@dataclass(frozen=True)
class CameraConfig:
    """The settings that affect a camera's alarm count, other than its model and threshold."""

    masks: tuple[Polygon, ...] = ()
    min_duration: float = 0.0


def load_histories(data_directory: DataDirectory, model: ModelDirectory) -> dict[str, ScoreHistory]:
    """Return the history of each camera under its latest model: `model`, or a site model."""
    models = list_available_models(model, data_directory)
    with open_database(data_directory) as database, database.begin_read() as session:
        return {
            camera: _load_history(session, row, models.get(row["model"]))
            for camera, row in scores.get_latest_score_rows(session).items()
        }


def load_camera_configs(data_directory: DataDirectory) -> dict[str, CameraConfig]:
    """Return the current config of each camera that has logged scores."""
    with open_database(data_directory) as database, database.begin_read() as session:
        rows = scores.get_latest_score_rows(session)
        return {camera: _load_camera_config(session, row) for camera, row in rows.items()}


def store_thresholds(
    data_directory: DataDirectory, thresholds: Iterable[tuple[str, str, float]]
) -> None:
    """Store each `(camera, score_scale, threshold)` of `thresholds`, in one transaction."""
    with open_database(data_directory) as database, database.begin_write() as session:
        rows = scores.get_latest_score_rows(session)
        for camera, scale, threshold in thresholds:
            configured = rows[camera]["configured"]
            scores.save_calibrated_threshold(session, camera, scale, configured, threshold)


def clear_thresholds(data_directory: DataDirectory) -> None:
    with open_database(data_directory) as database, database.begin_write() as session:
        scores.delete_calibrated_thresholds(session)


def _load_camera_config(session: Session, latest_row: RowMapping) -> CameraConfig:
    config = latest_row["config"] or {}
    drawn_masks = scores.get_drawn_masks(session, latest_row["camera"])
    masks = _merge_masks(config | {"drawn": drawn_masks})
    return CameraConfig(masks, config.get("min_duration", 0.0))


def _merge_masks(config: Mapping[str, Any] | None) -> tuple[Polygon, ...]:
    """Return the masks of `config` in canonical order. A row without a config has none."""
    polygons = (polygon for key in ("ignore", "drawn") for polygon in (config or {}).get(key) or ())
    return tuple(sorted({tuple((x, y) for x, y in polygon) for polygon in polygons}))


def _load_history(
    session: Session, latest_row: RowMapping, model: ModelDirectory | None
) -> ScoreHistory:
    camera, model_name, scale = latest_row["camera"], latest_row["model"], latest_row["family"]
    config = _load_camera_config(session, latest_row)
    fights = scores.list_incidents_by_verdict(session, camera, "fight")
    unreviewed = scores.list_incidents_by_verdict(session, camera, None)
    # The audit log has no end time, so a deleted incident is assumed to have the maximum duration.
    excluded_ranges = [(row["started_at"], row["ended_at"]) for row in fights] + [
        (start, start + timedelta(seconds=MAX_INCIDENT_SECONDS))
        for start in scores.list_deleted_incident_starts(session, camera)
    ]
    unreviewed_ranges = [(row["started_at"], row["ended_at"]) for row in unreviewed]
    rows = [
        row
        for row in scores.list_score_rows(session, camera, model_name, scale)
        if row["peaks"] and _merge_masks(row["config"]) == config.masks
    ]
    peaks, reviewed_peaks, unreviewed_count = _concatenate_peaks(
        rows, _convert_to_seconds(excluded_ranges), _convert_to_seconds(unreviewed_ranges)
    )
    configured = latest_row["configured"]
    calibrated = scores.get_calibrated_threshold(session, camera, scale, configured)
    logged_default = (latest_row["config"] or {}).get("default_threshold")
    default = model.card.threshold if model else logged_default
    return ScoreHistory(
        peaks,
        model_name,
        scale,
        model,
        fight_scores=[row["score"] for row in fights if row["model"] == model_name],
        min_duration=config.min_duration,
        reviewed_peaks=reviewed_peaks,
        unreviewed_count=unreviewed_count,
        current_threshold=calibrated or configured or default or 0.0,
    )


def _concatenate_peaks(
    rows: Iterable[RowMapping],
    excluded_ranges: NDArray[np.float64],
    unreviewed_ranges: NDArray[np.float64],
) -> tuple[PeakScores, PeakScores, int]:
    """Return `peaks`, `reviewed_peaks` and `unreviewed_count` for a `ScoreHistory` of `rows`."""
    chunks, reviewed_chunks = [create_unscored_peaks(0)], [create_unscored_peaks(0)]
    unreviewed_indices: set[int] = set()
    previous_end = 0.0
    for row in rows:
        peaks, start = np.frombuffer(row["peaks"], np.uint8), row["started_at"].timestamp()
        peaks, _ = _exclude_ranges(peaks, excluded_ranges - start)
        reviewed_peaks, indices = _exclude_ranges(peaks, unreviewed_ranges - start)
        unreviewed_indices.update(indices)
        gap_slot_count = int(abs(start - previous_end) / SLOT_SECONDS)
        gap = create_unscored_peaks(min(gap_slot_count, SEPARATOR_SLOT_COUNT))
        chunks += [gap, peaks]
        reviewed_chunks += [gap, reviewed_peaks]
        previous_end = start + SLOT_SECONDS * len(peaks)
    return np.concatenate(chunks), np.concatenate(reviewed_chunks), len(unreviewed_indices)


def _convert_to_seconds(ranges: Iterable[tuple[datetime, datetime]]) -> NDArray[np.float64]:
    return np.array([(start.timestamp(), end.timestamp()) for start, end in ranges]).reshape(-1, 2)


def _exclude_ranges(peaks: PeakScores, ranges: NDArray[np.float64]) -> tuple[PeakScores, list[int]]:
    """Return `peaks` with `ranges` unscored, and the indices of the `ranges` that overlap it.

    `ranges` is [N, 2], in seconds from the first slot.
    """
    margins = np.array([-_EXCLUSION_MARGIN_SLOT_COUNT, _EXCLUSION_MARGIN_SLOT_COUNT + 1])
    slots = (ranges // SLOT_SECONDS).astype(int) + margins
    indices = np.flatnonzero((slots[:, 1] > 0) & (slots[:, 0] < len(peaks)))
    peaks = peaks.copy()
    for start, stop in slots[indices]:
        peaks[max(start, 0) : stop] = UNSCORED
    return peaks, indices.tolist()
