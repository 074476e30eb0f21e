"""Signatures, `Retry-After` and chat payloads, against HTTP servers on loopback."""

import json
from datetime import timedelta
from email.utils import format_datetime

import pytest
from standardwebhooks.webhooks import Webhook as SignatureVerifier

from affray.service.alerts.senders import webhook
from affray.service.alerts.senders.base import DeliveryError
from affray.service.alerts.senders.registry import create_sender
from affray.service.settings.alert_targets import WebhookSettings
from affray.utils.time import get_utc_now
from tests.support.alerts import make_event, make_status_server
from tests.support.servers import WebhookReceiver


@pytest.mark.parametrize(
    ("header", "expected"), [("120", 120), ("date", 600), ("999999", 3600), ("soon", 0), ("-1", 0)]
)
def test_send_event_retry_after_header_is_parsed(header, expected, start_server, data_directory):
    if header == "date":
        header = format_datetime(get_utc_now() + timedelta(seconds=600), usegmt=True)
    server = start_server(make_status_server(429, {"Retry-After": header}))
    sender = create_sender(WebhookSettings(webhook=server.url), data_directory)
    with pytest.raises(DeliveryError) as error_info:
        sender.send_event(make_event())
    assert error_info.value.retry_after == pytest.approx(expected, rel=0.1)


def test_send_event_several_targets_signs_with_shared_and_own_secret(start_server, data_directory):
    receivers = [start_server(WebhookReceiver()), start_server(WebhookReceiver())]
    targets = [WebhookSettings(webhook=receiver.url) for receiver in receivers]
    webhook.create_target_secrets(targets, data_directory)
    own_secrets = [
        (data_directory.path / f"{target.key}-secret").read_text().strip() for target in targets
    ]
    assert len({*own_secrets, data_directory.get_webhook_secret()}) == 3
    for receiver, target, own_secret in zip(receivers, targets, own_secrets, strict=True):
        create_sender(target, data_directory).send_event(event := make_event())
        ((headers, body),) = receiver.posts
        for secret in (own_secret, data_directory.get_webhook_secret()):
            assert SignatureVerifier(secret).verify(body, headers)["event_id"] == event.id


@pytest.mark.parametrize("service", ["slack", "discord", "google_chat", "teams"])
def test_send_event_chat_url_posts_text_without_mentions(
    service, start_server, data_directory, monkeypatch
):
    monkeypatch.setattr(webhook, "detect_chat_service", lambda url: service)
    receiver = start_server(WebhookReceiver())
    event = make_event(camera="<!channel> @everyone *a*")
    create_sender(WebhookSettings(webhook=receiver.url), data_directory).send_event(event)
    payload = json.loads(receiver.posts[0][1])
    if service == "teams":
        (attachment,) = payload["attachments"]
        assert attachment.keys() == {"contentType", "contentUrl", "content"}
        assert attachment["content"].keys() == {"$schema", "type", "version", "body"}
        assert attachment["content"]["body"][0]["inlines"][0]["text"].startswith(event.headline)
        assert (payload["type"], payload["event_id"]) == ("message", event.id)
    elif service == "discord":
        assert payload["content"].startswith(r"Possible fight at \<!channel> @everyone \*a\*")
        assert payload["allowed_mentions"] == {"parse": []}
    else:
        assert payload["text"].startswith("Possible fight at") and "<!" not in payload["text"]
