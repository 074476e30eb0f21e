"""The state of each camera as its last events reported it to the alert targets."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from affray.service.storage.tables import CameraRow


@dataclass(frozen=True)
class CameraAlertState:
    """The fields are columns of `CameraRow`."""

    offline: bool = False
    fault: str | None = None
    alerted_at: datetime | None = None
    """The time of the last incident alert, from which the cool-down counts."""


class CameraAlertStateCache:
    """Holds the states in memory, so that a camera never waits for the database."""

    def __init__(self) -> None:
        self._states: dict[str, CameraAlertState] = {}

    def get_state(self, camera: str) -> CameraAlertState:
        return self._states.get(camera, CameraAlertState())

    def update_state(self, camera: str, **changes: Any) -> CameraAlertState:
        """Apply `changes` to the state of `camera`, and return the new state."""
        self._states[camera] = replace(self.get_state(camera), **changes)
        return self._states[camera]

    def restore_states(self, stored_states: Mapping[str, CameraAlertState]) -> None:
        """Add `stored_states`, except for cameras whose state has changed since the start."""
        for camera, state in stored_states.items():
            self._states.setdefault(camera, state)


def read_alert_states(session: Session) -> dict[str, CameraAlertState]:
    rows = session.scalars(select(CameraRow))
    return {row.name: CameraAlertState(row.offline, row.fault, row.alerted_at) for row in rows}


def save_alert_state(session: Session, camera: str, state: CameraAlertState) -> None:
    session.merge(CameraRow(name=camera, **asdict(state)))
