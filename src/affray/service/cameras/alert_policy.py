"""Deciding whether a detection is stored as an incident, and whether it raises an alert."""

from dataclasses import dataclass

from affray.service.cameras.effective_settings import EffectiveCameraSettings
from affray.service.storage.writer import DatabaseWriter
from affray.utils.time import get_utc_now

_DURATION_TOLERANCE_SECONDS = 1e-6
"""Durations are sums of floating-point ticks, which can fall just short of a whole number."""


@dataclass(frozen=True)
class AlertPolicy:
    """Applies a camera's `min_duration`, `armed`, `cooldown` and snooze."""

    camera: EffectiveCameraSettings
    writer: DatabaseWriter

    def should_store(self, duration: float) -> bool:
        min_duration = self.camera.settings.min_duration
        return duration + _DURATION_TOLERANCE_SECONDS >= min_duration and self.camera.is_armed

    def should_alert(self) -> bool:
        if self.camera.snoozed_until:
            return False
        alerted_at = self.writer.get_alert_state(self.camera.name).alerted_at
        if alerted_at is None:
            return True
        # If the clock was set back, `alerted_at` is in the future, and suppresses nothing.
        return not 0 <= (get_utc_now() - alerted_at).total_seconds() < self.camera.settings.cooldown
