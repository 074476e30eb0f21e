"""Deciding when a camera is offline or has a fault, and when it is well again."""

from bisect import bisect_right
from collections import deque
from dataclasses import dataclass
from typing import Any

from affray.service.events import Event
from affray.service.settings.camera import Camera
from affray.service.store.journal import Standing
from affray.video.limits import MIN_FPS

FAULTS = {
    "overloaded": "This box cannot keep up, so parts of its video are not analysed.",
    "too_slow": (
        "Motion in its picture could not be scored, because it sends too few different frames "
        f"a second; Affray needs {MIN_FPS} or more."
    ),
    "covered": "Its picture shows nothing: it is covered, or too dark.",
    "frozen": "Its picture is frozen.",
    "unreadable": "Little of what it sends can be decoded, or it keeps dropping the connection.",
    "main_stream": "Its main_url gives no video, so clips come from the analysed stream.",
}

_MIN_UNSCORED_SECONDS = 2.0
"""Of motion within `fault_after`, for a fault. A dynamic frame rate rises in less time."""
_MIN_MOTION_COUNT = 3
_WELL_AFTER = 5.0
_LONGEST_TURNS = 4
"""An overload is over after this many times `fault_after` without a drop."""

Change = tuple[Event, dict[str, Any]]
"""An event, and the parts of the camera's standing that it changes."""


@dataclass(frozen=True)
class Reading:
    """A camera's counts at one time. Times are by `time.monotonic`."""

    time: float
    heard: float | None = None
    trouble: str | None = None
    refused: bool = False
    packets: int = 0
    dropped: int = 0
    judged: float = 0.0
    too_slow: float = 0.0
    covered: bool = False
    frozen: bool = False
    idle: float = 0.0
    motion_count: int = 0
    main_error: str | None = None
    """Why `main_url` gives no video."""


class Health:
    def __init__(self, name: str, settings: Camera, started: float) -> None:
        self._name, self._settings, self._started = name, settings, started
        self._memory = settings.offline_after + settings.fault_after
        self._readings: deque[Reading] = deque()
        self._last_ill: float | None = None

    def check(self, reading: Reading, standing: Standing) -> Change | None:
        silence = reading.time - (self._started if reading.heard is None else reading.heard)
        if reading.refused or silence > self._settings.offline_after:
            self._readings.clear()
            self._last_ill = None
            if standing.offline:
                return None
            cause = reading.trouble or f"it has sent nothing for {silence:.0f} s"
            details = {
                "reason": "login" if reading.refused else "silent",
                "message": f"{cause[0].upper()}{cause[1:]}.",
            }
            return Event("camera.offline", self._name, details=details), {"offline": True}
        if reading.heard is None or (standing.offline and reading.trouble):
            return None
        self._readings.append(reading)
        while len(self._readings) > 1 and reading.time - self._readings[1].time >= self._memory:
            self._readings.popleft()
        if standing.offline:
            return Event("camera.online", self._name), {"offline": False}
        # A camera that is falling silent proves nothing either way.
        return self._check_faults(standing.fault) if silence < _WELL_AFTER else None

    def _check_faults(self, known: str | None) -> Change | None:
        time = self._readings[-1].time
        # A main stream's fault must not hide one of the analysed stream.
        if known and known != "main_stream" and self._has(known, already=True):
            self._last_ill = time
            return None
        if fault := next((fault for fault in FAULTS if self._has(fault, already=False)), None):
            self._last_ill = time
            if fault == known:
                return None
            cause = f" Cause: {self._readings[-1].main_error}." if fault == "main_stream" else ""
            details = {"reason": fault, "message": FAULTS[fault] + cause}
            return Event("camera.fault", self._name, details=details), {"fault": fault}
        if self._last_ill is None:  # A fault from before a restart needs time to show again.
            well = time - self._readings[0].time >= self._memory
        elif known == "overloaded":  # Cameras take turns, so one good turn proves nothing.
            well = time - self._last_ill >= _LONGEST_TURNS * self._settings.fault_after
        else:
            well = time - self._last_ill >= min(_WELL_AFTER, self._settings.fault_after)
        if known and well:
            return Event("camera.recovered", self._name, details={"reason": known}), {"fault": None}
        return None

    def _has(self, fault: str, *, already: bool) -> bool:
        """A fault takes more to begin than to go on, so that it does not come and go."""
        last = self._readings[-1]
        if fault == "main_stream":
            return last.main_error is not None
        span = self._memory if fault == "unreadable" else self._settings.fault_after
        if fault in ("covered", "frozen") and (already or not getattr(last, fault)):
            return bool(getattr(last, fault))
        earlier = bisect_right(self._readings, last.time - span, key=lambda reading: reading.time)
        if not earlier:
            return False
        first = self._readings[earlier - 1]
        seconds = last.time - first.time
        unscored = last.too_slow - first.too_slow
        has_unscored_motion = unscored >= min(_MIN_UNSCORED_SECONDS, seconds / 2)
        observed = last.judged + last.idle - first.judged - first.idle
        match fault:
            case "overloaded":
                share = (last.dropped - first.dropped) / max(last.packets - first.packets, 1)
                return share > (0 if already or has_unscored_motion else 0.2)
            case "too_slow" if already:  # Only motion that is scored shows a recovery.
                return unscored > 0 or last.motion_count - first.motion_count < _MIN_MOTION_COUNT
            case "too_slow":
                return has_unscored_motion
            case "unreadable":
                return observed < seconds * (0.5 if already else 0.25)
        since = (reading for reading in self._readings if reading.time >= first.time)
        return observed > 0 and all(getattr(reading, fault) for reading in since)
