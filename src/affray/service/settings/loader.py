"""Loading validated settings from a file, or from URLs on the command line."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from affray.errors import SettingsError
from affray.service.settings.alert_targets import UNION_TAGS
from affray.service.settings.schema import Settings
from affray.service.settings.yaml_parser import (
    KeyPath,
    YamlDocument,
    expand_environment_variables,
    read_yaml,
)
from affray.utils.validation_errors import MAX_REPORTED_ERRORS, get_error_message
from affray.video.live.connection import is_url

_LOCATION_MARKERS = {"[key]", *UNION_TAGS}
_MAPPING_ADVICE = (
    "it must be `key: value` lines, indented, with a space after each colon and no dashes"
)
_ADVICE_BY_ERROR_TYPE = {
    "missing": "it is missing; add it",
    "float_parsing": "it must be a number with a decimal point and no unit, such as 0.5",
    "int_parsing": "it must be a whole number",
    "ip_any_network": "it must be an address such as 10.0.0.7, or a network such as 10.0.0.0/24",
    "bool_parsing": "it must be true or false",
    "string_type": "it must be one line of text; put it in 'single quotes'",
    "tuple_type": "it must be a list, with a - before each item",
    "dict_type": _MAPPING_ADVICE,
    "model_type": _MAPPING_ADVICE,
    "greater_than": "it must be over {gt:g}",
    "greater_than_equal": "it must be {ge:g} or more",
    "less_than_equal": "it must be {le:g} or less",
    "too_short": "it has too few items; the minimum is {min_length}",
    "too_long": "it has more than {max_length} items, which is the limit",
}


def is_settings_file(source: str) -> bool:
    return not is_url(source) and source.lower().removesuffix(".txt").endswith((".yaml", ".yml"))


def load_settings_file(path: Path) -> Settings:
    return _validate_document(read_yaml(path), path.absolute().parent)


def build_settings_from_urls(urls: Sequence[str], options: Mapping[str, Any]) -> Settings:
    """Return settings whose cameras are numbered, because any part of `urls` may be secret."""
    try:
        cameras = {
            f"camera{camera_number}": expand_environment_variables(url)
            for camera_number, url in enumerate(urls, 1)
        }
    except ValueError as error:
        raise SettingsError(f"The command line: {error}") from None
    return _validate_document(
        YamlDocument("The command line", {"cameras": cameras, **options}), Path.cwd()
    )


def _validate_document(document: YamlDocument, base_directory: Path) -> Settings:
    try:
        return Settings.model_validate(document.values, context={"directory": base_directory})
    except ValidationError as validation_error:
        all_errors = validation_error.errors()
    # A list whose only item is wrong is reported as too short as well.
    causes = [error for error in all_errors if error["type"] != "too_short"] or all_errors
    messages = dict.fromkeys(
        document.format_error(*_explain_error(error)) for error in causes[:MAX_REPORTED_ERRORS]
    )
    raise SettingsError("\n".join(messages))


def _explain_error(error: ErrorDetails) -> tuple[KeyPath, str]:
    context = error.get("ctx", {})
    key_path = [part for part in error["loc"] if part not in _LOCATION_MARKERS]
    if error["type"] == "at_key":
        key_path.append(context["key"])
    # A URL can be parsed as a key, as after `url:` without a space.
    redacted_path = tuple("(a URL)" if is_url(str(part)) else part for part in key_path)
    if advice := _ADVICE_BY_ERROR_TYPE.get(error["type"]):
        return redacted_path, advice.format(**context)
    return redacted_path, get_error_message(error).replace("Input should", "it must")
