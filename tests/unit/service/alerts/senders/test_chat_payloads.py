import pytest

from affray.service.alerts.senders.chat_payloads import detect_chat_service


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("https://hooks.slack.com/services/T0/B0/x", "slack"),
        ("https://HOOKS.slack-gov.com:443/services/T0/B0/x", "slack"),
        ("https://discord.com/api/webhooks/1/x?thread_id=2", "discord"),
        ("https://ptb.discordapp.com/api/v10/webhooks/1/x", "discord"),
        ("https://discord.com/api/webhooks/1/x/slack", "slack"),
        ("https://chat.googleapis.com/v1/spaces/x/messages?key=y", "google_chat"),
        ("https://prod-1.westus.logic.azure.com:443/workflows/x/triggers/manual", "teams"),
        ("https://x.05.environment.api.powerplatform.com/powerautomate/automations", "teams"),
        ("https://example.webhook.office.com/webhookb2/x", "teams"),
        ("https://hooks.slack.com/triggers/T0/1/x", None),
        ("https://hooks.slack.com.example.org/services/x", None),
        ("https://example.org/discord.com/api/webhooks/1/x", None),
    ],
)
def test_detect_chat_service_url_returns_service(url, expected):
    assert detect_chat_service(url) == expected
