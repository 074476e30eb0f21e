"""Overrides of the settings by operators and `calibrate`: snoozes, masks, thresholds, the model."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from affray.errors import StorageError
from affray.service.storage.database import Database
from affray.service.storage.tables import ModelChoiceRow, OverrideRow, ThresholdRow
from affray.video.transforms.masks import Polygon


@dataclass(frozen=True)
class CameraOverride:
    snoozed_until: datetime | None = None
    areas: tuple[Polygon, ...] = ()


class OverrideCache:
    """Holds the overrides in memory, so that a camera never waits for the database."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cameras: dict[str, CameraOverride] = {}
        self._thresholds: dict[tuple[str, str, float | None], float] = {}
        self._models: dict[str, str] = {}

    def refresh_cache(self) -> None:
        """Reload the overrides. If the database cannot be read, keep the cached values."""
        with suppress(StorageError), self._database.begin_read() as session:
            self._cameras = {
                row.camera: CameraOverride(row.snoozed_until, tuple(row.areas))
                for row in session.scalars(select(OverrideRow))
            }
            self._thresholds = {
                (row.camera, row.model, row.instead_of): row.threshold
                for row in session.scalars(select(ThresholdRow))
            }
            choices = session.scalars(select(ModelChoiceRow))
            self._models = {row.instead_of: row.model for row in choices}

    def get_override(self, camera: str) -> CameraOverride:
        return self._cameras.get(camera, CameraOverride())

    def get_threshold(
        self, camera: str, score_scale: str, configured_threshold: float | None
    ) -> float | None:
        """Return the calibrated threshold that overrides `configured_threshold`, if any."""
        return self._thresholds.get((camera, score_scale, configured_threshold))

    def get_model_name(self, instead_of: str) -> str | None:
        """Return the name of the model that overrides the configured model `instead_of`, if any."""
        return self._models.get(instead_of)


def set_override(session: Session, camera: str, **columns: Any) -> None:
    session.merge(OverrideRow(camera=camera, **columns))


def select_model(session: Session, model: str, instead_of: str) -> None:
    """Store `model` as the override of the configured model, whose name is `instead_of`."""
    session.execute(delete(ModelChoiceRow))
    if model != instead_of:
        session.add(ModelChoiceRow(instead_of=instead_of, model=model))
