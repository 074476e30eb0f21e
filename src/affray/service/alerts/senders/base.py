"""The interface of an alert sender, and its errors."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from affray.errors import AffrayError
from affray.service.events import Event

TIMEOUT_SECONDS = 30.0
"""The limit for one delivery attempt, from the connection to the response."""


class DeliveryError(AffrayError):
    """The target rejected one event, and may accept others. The message contains no secret."""

    def __init__(self, message: str, *, retry_after: float = 0.0) -> None:
        """No request may go to the target for `retry_after` seconds, which may be infinite."""
        super().__init__(message)
        self.retry_after = retry_after


class TargetUnavailableError(DeliveryError):
    """The target currently accepts no events."""


class PartialDeliveryError(DeliveryError):
    """Some recipients accepted the event. The same sender skips them in a retry."""


@dataclass(frozen=True)
class CameraState:
    """The fields are the keys of the MQTT state payload."""

    online: bool
    fault: str | None
    incident: bool
    """Whether the camera has an open incident for which an alert was sent."""


class AlertSender(ABC):
    """Sends events to one target. `DeliveryWorker` provides the ordering and the retries."""

    state_error: str | None = None
    """Why the target rejects the messages of `publish_camera_states`, if it does."""

    @abstractmethod
    def send_event(self, event: Event) -> None:
        """Return once the target has accepted `event`, or raise `DeliveryError`."""

    def send_test(self, event: Event) -> None:
        """Send `event`, and raise `DeliveryError` if any other configured feature fails.

        This is called only on a new sender, and must not affect a running service.
        """
        self.send_event(event)

    def publish_camera_states(self, cameras: Mapping[str, CameraState]) -> None:  # noqa: B027
        """Publish the states of `cameras` without blocking, if the target stores state."""

    def close(self) -> None:  # noqa: B027
        """Close the connection, if there is one."""
