"""A camera's settings, combined with the overrides from operators and `calibrate`."""

from dataclasses import dataclass
from datetime import datetime

from affray.inference.model_card import ModelCard
from affray.inference.verifier import Verifier, get_score_scale
from affray.service.settings.camera import CameraSettings
from affray.service.storage.overrides import OverrideCache
from affray.utils.time import get_utc_now
from affray.video.transforms.masks import Polygon


@dataclass(frozen=True)
class EffectiveCameraSettings:
    """Each property is computed on access, so an override applies without a reconnection."""

    name: str
    settings: CameraSettings
    card: ModelCard
    overrides: OverrideCache
    verifier: Verifier | None = None

    @property
    def score_scale(self) -> str:
        return get_score_scale(self.card, self.verifier)

    @property
    def calibrated_threshold(self) -> float | None:
        return self.overrides.get_threshold(self.name, self.score_scale, self.settings.threshold)

    @property
    def threshold(self) -> float:
        threshold = self.calibrated_threshold or self.settings.threshold
        return self.card.threshold if threshold is None else threshold

    @property
    def drawn_masks(self) -> tuple[Polygon, ...]:
        return self.overrides.get_override(self.name).areas

    @property
    def ignored(self) -> tuple[Polygon, ...]:
        return *self.settings.ignore, *self.drawn_masks

    @property
    def is_armed(self) -> bool:
        return self.settings.armed is None or self.settings.armed.is_armed_at(get_utc_now())

    @property
    def snoozed_until(self) -> datetime | None:
        snoozed_until = self.overrides.get_override(self.name).snoozed_until
        return snoozed_until if snoozed_until and snoozed_until > get_utc_now() else None
