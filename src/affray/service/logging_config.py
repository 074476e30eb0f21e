"""Logging to standard error, with secrets redacted from the messages of every library."""

import logging
import re

from affray.utils.formatting import escape_control_characters

# The host is what follows the last @, since a password may hold anything.
_URL_PATTERN = re.compile(r"([a-zA-Z][\w+.-]{0,20}://)(?:\S*@)?([\w.:\[\]-]*)[^\s)'\"]*")


class _RedactingFormatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        return escape_control_characters(super().formatMessage(record))

    def format(self, record: logging.LogRecord) -> str:
        """Redact the URLs in tracebacks and in other libraries' messages."""
        text = super().format(record)
        is_already_redacted = record.name.startswith("affray") and not record.exc_info
        return text if is_already_redacted else redact_urls(text)


def redact_urls(text: str) -> str:
    """Reduce each URL in `text` to its scheme, host and port."""
    return _URL_PATTERN.sub(r"\1\2", text)


def configure_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(
        _RedactingFormatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
    )
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("affray").handlers = [handler]
    # These two log parts of the URLs that fail. The delivery worker reports each failure.
    for name in ("apprise", "urllib3"):
        logging.getLogger(name).propagate = False
