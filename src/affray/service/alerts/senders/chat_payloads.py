"""Request bodies for the chat services whose incoming webhooks cannot display Affray's JSON.

Each body escapes or disables mentions, so that a camera's name cannot notify a whole channel.
"""

import html
import re
from typing import Any
from urllib.parse import urlsplit

from affray.service.events import Event

# Each pattern matches the start of the host and path.
_URL_PATTERNS = {
    "slack": r"hooks\.slack(-gov)?\.com/services/",
    "discord": r"(\w+\.)?discord(app)?\.com/api/(v\d+/)?webhooks/",
    "google_chat": r"chat\.googleapis\.com/",
    "teams": (
        r"([\w-]+\.)+(webhook\.office(365)?\.(com|us)|logic\.azure\.\w+"
        r"|(power|apps)platform\.(com|us|microsoft\.us|partner\.microsoftonline\.cn))/"
        r"|outlook\.office(365)?\.com/webhook"
    ),
}


def detect_chat_service(url: str) -> str | None:
    """Return the chat service whose request body `url` expects, or None for any other URL."""
    parts = urlsplit(url)
    location = f"{(parts.hostname or '').rstrip('.')}{parts.path}"
    for service, pattern in _URL_PATTERNS.items():
        if re.match(pattern, location):
            # Discord has a Slack-compatible endpoint.
            return "slack" if service == "discord" and location.endswith("/slack") else service
    return None


def build_payload(event: Event, chat_service: str | None) -> dict[str, Any]:
    """Return the request body of `event` for `chat_service`, or Affray's own JSON for None."""
    return _PAYLOAD_BUILDERS[chat_service](event) if chat_service else event.build_payload()


def _build_slack_payload(event: Event) -> dict[str, Any]:
    return {"text": html.escape(event.format_message(), quote=False), "mrkdwn": False}


def _build_discord_payload(event: Event) -> dict[str, Any]:
    content = re.sub(r"([\\*_~`|<\[])", r"\\\1", event.format_message())
    return {"content": content, "allowed_mentions": {"parse": []}}


def _build_google_chat_payload(event: Event) -> dict[str, Any]:
    # Mentions and links start with `<`.
    return {"text": event.format_message().replace("<", "<\N{ZERO WIDTH SPACE}")}


def _build_teams_payload(event: Event) -> dict[str, Any]:
    card = {
        "$schema": "http://adaptivecards.io/schemas/adaptive-card.json",
        "type": "AdaptiveCard",
        "version": "1.2",
        # Unlike a `TextBlock`, a `TextRun` does not interpret Markdown.
        "body": [
            {"type": "RichTextBlock", "inlines": [{"type": "TextRun", "text": line}]}
            for line in event.format_message().splitlines()
        ],
    }
    attachment = {
        "contentType": "application/vnd.microsoft.card.adaptive",
        "contentUrl": None,
        "content": card,
    }
    # Teams shares its hosts with other Power Automate flows, which read the event's own fields.
    return event.build_payload() | {"type": "message", "attachments": [attachment]}


_PAYLOAD_BUILDERS = {
    "slack": _build_slack_payload,
    "discord": _build_discord_payload,
    "google_chat": _build_google_chat_payload,
    "teams": _build_teams_payload,
}
