"""Posting events as Standard Webhooks."""

import json
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import requests
from pydantic import SecretStr
from standardwebhooks.webhooks import Webhook as Signer
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from affray.service.alerts.deadline import enforce_deadline
from affray.service.alerts.senders.base import (
    TIMEOUT_SECONDS,
    AlertSender,
    DeliveryError,
    TargetUnavailableError,
)
from affray.service.alerts.senders.chat_payloads import build_payload, detect_chat_service
from affray.service.alerts.senders.registry import register_sender
from affray.service.events import Event
from affray.service.settings.alert_targets import AlertTarget, WebhookSettings
from affray.service.storage.data_directory import DataDirectory, generate_webhook_secret
from affray.utils.time import get_utc_now

_CONNECT_TIMEOUT_SECONDS = 5.0
_MAX_RETRY_AFTER_SECONDS = 3600.0
_UNAVAILABLE_STATUSES = {401, 429, 502, 503, 504}


@register_sender("webhook")
class WebhookSender(AlertSender):
    def __init__(self, target: WebhookSettings, data_directory: DataDirectory) -> None:
        self._target, self._secret_path = target, _get_secret_path(target, data_directory)
        self._chat_service = detect_chat_service(target.webhook.get_secret_value())
        self._secret = (
            target.secret.get_secret_value()
            if target.secret
            else data_directory.get_webhook_secret()
        )

    def send_event(self, event: Event) -> None:
        secrets = [self._secret]
        if not self._target.secret and self._secret_path.exists():
            secrets.append(self._secret_path.read_text().strip())
        # Each attempt has a new signature, because receivers reject an old timestamp.
        body, send_time = json.dumps(build_payload(event, self._chat_service)), get_utc_now()
        signatures = [Signer(secret).sign(event.id, send_time, body) for secret in secrets]
        headers = {
            "content-type": "application/json",
            "webhook-id": event.id,
            "webhook-timestamp": str(int(send_time.timestamp())),
            "webhook-signature": " ".join(signatures),
        }
        send_request("POST", self._target.webhook, data=body, headers=headers)


def create_target_secrets(targets: Sequence[AlertTarget], data_directory: DataDirectory) -> None:
    """If several of `targets` share the default webhook secret, create one more for each."""
    webhooks = [
        target for target in targets if isinstance(target, WebhookSettings) and not target.secret
    ]
    if len(webhooks) > 1:
        for target in webhooks:
            path = _get_secret_path(target, data_directory)
            data_directory.get_or_create_secret(path.name, generate_webhook_secret)


def _get_secret_path(target: WebhookSettings, data_directory: DataDirectory) -> Path:
    return data_directory.path / f"{target.key}-secret"


def send_request(method: str, url: SecretStr, **options: Any) -> None:
    """Send an HTTP request, and raise `DeliveryError` unless the status is 2xx.

    Redirects are not followed, because the settings do not name their URLs.
    """
    try:
        # With `stream`, the call returns without reading the response's body.
        with (
            enforce_deadline(TIMEOUT_SECONDS),
            requests.request(
                method,
                url.get_secret_value(),
                timeout=(_CONNECT_TIMEOUT_SECONDS, None),
                allow_redirects=False,
                stream=True,
                **options,
            ) as response,
        ):
            error = _classify_response(response)
    except requests.exceptions.SSLError:
        error = TargetUnavailableError("TLS failed; the server's certificate may not be trusted")
    except (requests.RequestException, ValueError) as cause:  # Their messages quote the whole URL.
        # A receiver that crashes on one event closes the connection, and may accept other events.
        if "Connection aborted" in str(cause):
            error = DeliveryError("the server closed the connection without a response")
        else:
            error = TargetUnavailableError("the server cannot be reached")
    if error:
        raise error


def _classify_response(response: requests.Response) -> DeliveryError | None:
    status = response.status_code
    message = f"the server returned HTTP status {status}"
    if 200 <= status < 300:
        return None
    if 300 <= status < 400:
        return TargetUnavailableError(f"{message}; set the URL to the redirect's target")
    if status == 410:
        return TargetUnavailableError(f"{message} (Gone); correct the URL", retry_after=math.inf)
    try:
        retry_after = Retry().parse_retry_after(response.headers.get("retry-after", "0"))
    except InvalidHeader:
        retry_after = 0
    error_type = TargetUnavailableError if status in _UNAVAILABLE_STATUSES else DeliveryError
    return error_type(message, retry_after=min(retry_after, _MAX_RETRY_AFTER_SECONDS))
