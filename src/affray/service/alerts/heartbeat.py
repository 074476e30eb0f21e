"""Requesting a URL periodically, so that an external monitor detects a stopped service."""

import logging
import threading
from collections.abc import Callable

from affray.service.alerts.senders.base import DeliveryError
from affray.service.alerts.senders.webhook import send_request
from affray.service.settings.schema import HeartbeatSettings
from affray.service.settings.validators import redact_url

log = logging.getLogger(__name__)


def run_heartbeat(
    settings: HeartbeatSettings, is_alive: Callable[[], bool], stop_event: threading.Event
) -> None:
    """Request `settings.url` at each interval at which `is_alive` holds, until `stop_event`."""
    is_failing = False
    while not stop_event.is_set():
        try:
            if is_alive():
                send_request("GET", settings.url)
            is_failing = False
        except DeliveryError as error:
            if not is_failing:
                log.warning("The heartbeat to %s failed: %s", redact_url(settings.url), error)
            is_failing = True
        stop_event.wait(settings.every)
