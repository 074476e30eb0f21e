"""Sending email and chat messages through Apprise."""

import io
import logging
import re
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from typing import Any

import apprise
from apprise.attachment.memory import AttachMemory
from apprise.plugins.base import _delivery_memo, _delivery_tracker
from PIL import Image

from affray.service.alerts.deadline import enforce_deadline
from affray.service.alerts.senders.base import (
    TIMEOUT_SECONDS,
    AlertSender,
    DeliveryError,
    PartialDeliveryError,
)
from affray.service.alerts.senders.registry import register_sender
from affray.service.events import Event
from affray.service.settings.alert_targets import AppriseSettings
from affray.service.storage.data_directory import DataDirectory
from affray.service.storage.media import SNAPSHOT_SUFFIX, get_media_path
from affray.service.storage.outbox import PAGE_SIZE

log = logging.getLogger(__name__)

_NOTIFY_TYPES = {
    "incident.start": apprise.NotifyType.FAILURE,
    "camera.offline": apprise.NotifyType.WARNING,
    "camera.fault": apprise.NotifyType.WARNING,
    "camera.online": apprise.NotifyType.SUCCESS,
    "camera.recovered": apprise.NotifyType.SUCCESS,
}


@dataclass
class _DeliveryProgress:
    """The recipients that accepted one event. Apprise tracks them only within a single call."""

    delivered: set[Any] = field(default_factory=set)
    memo: dict[Any, Any] = field(default_factory=dict)


def _limit_throttle(
    throttle: Callable[..., None], last_io: Any = None, wait: float | None = None
) -> None:
    """Call `throttle`, unless a rate limit's `wait` would exceed the attempt's deadline."""
    if wait and wait > TIMEOUT_SECONDS:
        raise TimeoutError(f"the service's rate limit lasts {wait:.0f} s")
    throttle(last_io=last_io, wait=wait)


@register_sender("apprise")
class AppriseSender(AlertSender):
    def __init__(self, settings: AppriseSettings, data_directory: DataDirectory) -> None:
        self._settings, self._data_directory = settings, data_directory
        self._progress_by_event: dict[str, _DeliveryProgress] = {}
        # Without these, messages link to Apprise's icons on the internet.
        asset = apprise.AppriseAsset(
            app_id="Affray",
            app_desc="Affray",
            app_url="",
            image_url_mask="",
            image_url_logo="",
            service_timeout=0,  # It would abandon a thread. `enforce_deadline` ends the attempt.
        )
        url = settings.build_url()
        self._apprise = apprise.Apprise(url, asset=asset)
        self._service = service = self._apprise[0]
        # Apprise's retries would replace `_DeliveryProgress`, and `optional` would hide failures.
        service.retry, service.optional = 0, False
        # Its default of 4 s would repeat every message to a slow server.
        if "rto=" not in url:
            service.socket_read_timeout = TIMEOUT_SECONDS
        if "cto=" not in url:
            service.socket_connect_timeout = TIMEOUT_SECONDS
        setattr(service, "throttle", partial(_limit_throttle, service.throttle))  # noqa: B010

    def send_event(self, event: Event) -> None:
        if event.kind == "incident.end":  # Recipients get one message for each incident.
            return
        if error := self._deliver_event(event, self._read_snapshot(event)):
            log.warning(
                "%s may have received an alert without its snapshot: %s",
                self._settings.label,
                error,
            )

    def send_test(self, event: Event) -> None:
        buffer = io.BytesIO()
        Image.effect_noise((640, 360), 16).save(buffer, "JPEG")
        if error := self._deliver_event(
            event, buffer.getvalue() if self._settings.picture else None
        ):
            raise DeliveryError(f"the text was sent, but sending with a snapshot failed: {error}")

    def _deliver_event(self, event: Event, snapshot: bytes | None) -> str | None:
        """Send `event`. Return the reason if its text was delivered without `snapshot`."""
        progress = self._progress_by_event.pop(event.id, None) or _DeliveryProgress()
        snapshot_error = None
        if snapshot and not self._service.attachment_support:
            snapshot_error = "this service does not support attachments"
        elif snapshot:
            try:
                warnings = copy_context().run(self._notify_recipients, event, progress, snapshot)
                return next((warning for warning in warnings if "attach" in warning), None)
            except DeliveryError as error:
                snapshot_error = str(error)
        try:
            copy_context().run(self._notify_recipients, event, progress, None)
        except DeliveryError as error:
            if not progress.delivered:
                raise
            self._progress_by_event[event.id] = progress
            if len(self._progress_by_event) > 2 * PAGE_SIZE:
                del self._progress_by_event[next(iter(self._progress_by_event))]
            raise PartialDeliveryError(str(error)) from None
        return snapshot_error

    def _notify_recipients(
        self, event: Event, progress: _DeliveryProgress, snapshot: bytes | None
    ) -> list[str]:
        """Send to the recipients that `progress` lacks, and return Apprise's warnings."""
        _delivery_tracker.set(progress.delivered)
        _delivery_memo.set(progress.memo)
        warnings: list[str] = []
        attachment = None
        if snapshot:
            attachment = AttachMemory(content=snapshot, name="incident.jpg", mimetype="image/jpeg")
        with enforce_deadline(TIMEOUT_SECONDS):
            succeeded = self._apprise.notify(
                title=event.headline,
                body=event.format_message(),
                body_format=apprise.NotifyFormat.TEXT,
                notify_type=_NOTIFY_TYPES.get(event.kind, apprise.NotifyType.INFO),
                attach=attachment,
                log_callback=lambda entry, _service: warnings.append(entry.message),
                log_level=logging.WARNING,
            )
        redacted_warnings = [self._redact_secrets(warning) for warning in warnings]
        if succeeded:
            return redacted_warnings
        self._record_accepted_emails(warnings)
        raise DeliveryError(redacted_warnings[0] if warnings else "sending failed")

    def _record_accepted_emails(self, warnings: list[str]) -> None:
        """Mark as delivered the emails that Apprise reports as failed over a rejected cc or bcc."""
        for warning, next_warning in pairwise(warnings):
            match = re.fullmatch(r'Sending email to "(.+)" failed\.', next_warning)
            if match and warning.startswith("SMTP recipient "):
                self._service.mark_delivered(match[1])

    def _read_snapshot(self, event: Event) -> bytes | None:
        if self._settings.picture and event.incident_id:
            path = get_media_path(self._data_directory, event.incident_id, SNAPSHOT_SUFFIX)
            with suppress(OSError):  # It is missing if the disk was full. The text is sent alone.
                return path.read_bytes()
        return None

    def _redact_secrets(self, message: str) -> str:
        """Return `message` without the parts of the URL, any of which may be a token.

        Email recipients are not redacted, so that the log names the address that fails.
        """
        url = self._settings.build_url()
        if url.lower().startswith("mailto"):
            url = self._service.password or ""
        for part in re.findall(r"[^:/?&=@,]{6,}", url):
            message = message.replace(part, "***")
        return message.rstrip(".")
