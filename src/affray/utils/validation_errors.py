"""Formatting pydantic's validation errors without their input values, which may be secrets."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

MAX_REPORTED_ERRORS = 10

Location = tuple[str | int, ...]


def get_error_message(error: Mapping[str, Any]) -> str:
    """Return the message of `error`, without the prefix that pydantic adds to a `ValueError`."""
    return str(error["msg"]).removeprefix("Value error, ")


def format_validation_errors(
    errors: Sequence[Mapping[str, Any]], select_keys: Callable[[Location], Location]
) -> str:
    """Return the first `MAX_REPORTED_ERRORS` of `errors` on one line, as `key.key: message`.

    `select_keys` returns the keys to show, given an error's location.
    """
    messages = []
    for error in errors[:MAX_REPORTED_ERRORS]:
        key_path, message = ".".join(map(str, select_keys(error["loc"]))), get_error_message(error)
        messages.append(f"{key_path}: {message}" if key_path else message)
    return "; ".join(messages)
