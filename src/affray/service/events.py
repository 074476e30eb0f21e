"""The events that the service emits, as JSON payloads and as text messages."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from affray.utils.time import format_timestamp, generate_id, get_utc_now

_MAX_UNREMARKED_DELAY_SECONDS = 10.0
"""A text message states its delay if that is longer."""
LIVE_PERIOD_SECONDS = 300.0
"""An incident's event that is younger than this is sent before older events."""

_HEADLINES = {
    "incident.start": "Possible {label} at {camera}",
    "incident.end": "Possible {label} at {camera} is over",
    "camera.offline": "Camera {camera} is offline",
    "camera.online": "Camera {camera} is back online",
    "camera.fault": "Camera {camera} has a fault",
    "camera.recovered": "Camera {camera} has recovered",
    "test": "Test from Affray",
}
_END_MESSAGES = {
    "calm": "",
    "camera": " The video was lost, so it may still be in progress.",
    "length": " It continues as a new incident.",
    "stop": " Affray stopped watching, so it may still be in progress.",
    "crash": " Affray ended unexpectedly, so it may have lasted longer.",
}


@dataclass(frozen=True, slots=True)
class Event:
    kind: str
    camera: str
    happened_at: datetime = field(default_factory=get_utc_now)
    details: dict[str, Any] = field(default_factory=dict)
    incident_id: str | None = None
    raised_at: datetime = field(default_factory=get_utc_now)
    id: str = field(default_factory=generate_id)

    @property
    def subject(self) -> str:
        """Events of one subject must arrive in order."""
        return self.incident_id or self.camera

    @property
    def late_by(self) -> float:
        return round(max(0.0, (get_utc_now() - self.raised_at).total_seconds()), 1)

    def build_payload(self) -> dict[str, Any]:
        incident = {"incident_id": self.incident_id} if self.incident_id else {}
        return {
            "event": self.kind,
            "event_id": self.id,
            "camera": self.camera,
            "time": format_timestamp(self.happened_at),
            "late_by": self.late_by,
            **incident,
            **self.details,
        }

    @property
    def headline(self) -> str:
        return _HEADLINES[self.kind].format(camera=self.camera, label=self.details.get("label"))

    @property
    def summary(self) -> str:
        if self.kind == "incident.end":
            template = "It lasted {duration:.0f} s, with a peak score of {score:.2f}."
            return template.format(**self.details) + _END_MESSAGES[self.details["ended_by"]]
        if self.kind == "incident.start":
            return f"The score is {self.details['score']:.2f}. {self._describe_verification()}"
        return str(self.details.get("message", ""))

    def _describe_verification(self) -> str:
        if error := self.details.get("verifier_error"):
            return f"The verifier failed ({error}), so the detector decided alone."
        verifier = self.details.get("verifier")
        return f"Confirmed by {verifier}." if verifier else "No verifier ran."

    def format_message(self) -> str:
        local_time = self.happened_at.astimezone()
        lines = [
            f"{self.headline}. {self.summary}".strip(),
            f"Time: {local_time:%Y-%m-%d %H:%M:%S %Z}",
        ]
        if (delay := self.late_by) > _MAX_UNREMARKED_DELAY_SECONDS:
            lines.insert(0, f"This alert is {_format_approximate_duration(delay)} late.")
        if self.incident_id:
            lines.append(f"Incident: {self.incident_id}")
        return "\n".join(lines)


def build_incident_event(incident: Mapping[str, Any], *, ended: bool = False) -> Event:
    """Return the start or end event for `incident`, the columns of an incident's row."""
    start, end = incident["started_at"], incident["ended_at"]
    details = {key: incident[key] for key in ("label", "score", "threshold", "model", "box")}
    details |= {key: incident.get(key) for key in ("verifier", "verifier_error")}
    details["start"] = format_timestamp(start)
    if ended:
        details["end"] = format_timestamp(end)
        details["peak"] = format_timestamp(incident["peak_at"])
        details["duration"] = round((end - start).total_seconds(), 2)
        details["ended_by"] = incident["ended_by"]
    kind, happened_at = ("incident.end", end) if ended else ("incident.start", start)
    return Event(kind, incident["camera"], happened_at, details, incident["id"])


def _format_approximate_duration(seconds: float) -> str:
    for unit, unit_seconds in (("days", 86400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * unit_seconds:
            return f"{seconds / unit_seconds:.0f} {unit}"
    return f"{seconds:.0f} seconds"
