"""The types of value in the settings. No message repeats a value that may be secret."""

import base64
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import SplitResult, urlsplit

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    SecretStr,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import PydanticCustomError

from affray.video.live.connection import is_url, is_webcam
from affray.video.live.stream import URL_SCHEMES

MAX_NAME_LENGTH = 64

_DURATION_PATTERN = re.compile(r"(\d+(?:\.\d*)?|\.\d+) *([a-z]*)")
_UNIT_SECONDS = {
    **dict.fromkeys(["", "s", "sec", "secs", "second", "seconds"], 1),
    **dict.fromkeys(["m", "min", "mins", "minute", "minutes"], 60),
    **dict.fromkeys(["h", "hour", "hours"], 3600),
}
_NULLABLE_KEYS = {"alerts", "defaults", "ignore", "retention", "web"}


class StrictModel(BaseModel):
    """Rejects unknown keys, and suggests the closest known one."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        hide_input_in_errors=True,
        use_attribute_docstrings=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, values: Any) -> Any:
        if not isinstance(values, dict):
            return values
        # Keys that start with x- hold YAML anchors, as in Compose files.
        values = {key: value for key, value in values.items() if not key.startswith("x-")}
        for key, value in values.items():
            if key not in cls.model_fields:
                raise create_key_error(
                    key, f"there is no such key here; {suggest_key(key, [*cls.model_fields])}"
                )
            if value is None and key not in _NULLABLE_KEYS:
                raise create_key_error(
                    key,
                    "it has no value; indent what belongs to it, "
                    "or put a value that starts with # or & in 'single quotes'",
                )
        return {key: value for key, value in values.items() if value is not None}


def create_key_error(key: str, message: str) -> PydanticCustomError:
    """Return an error that a section raises, but that is reported at its `key`."""
    return PydanticCustomError("at_key", "{message}", {"key": key, "message": message})


def suggest_key(key: str, choices: Sequence[str]) -> str:
    if matches := get_close_matches(key.lower(), choices, 1):
        return f"did you mean {matches[0]}?"
    return f"check its indentation, or choose from {', '.join(choices)}"


def split_url(url: str, schemes: Sequence[str]) -> SplitResult:
    if url.partition("://")[0].lower() not in schemes:
        raise ValueError(f"it must start with {' or '.join(f'{scheme}://' for scheme in schemes)}")
    if re.search(r"[\s\x00-\x1f]", url):
        raise ValueError("it has a space or a line break in it; write a space as %20")
    try:
        parts = urlsplit(url)
        if parts.hostname and parts.hostname.encode("idna") and parts.port != 0:
            return parts
    except ValueError:
        pass
    raise ValueError("its host or port is wrong; a password with / ? or # needs percent-encoding")


def redact_url(url: SecretStr) -> str:
    """Return the scheme, host and port of `url`. Its path and query may contain secrets too."""
    address = url.get_secret_value()
    if not is_url(address):
        return address
    parts = urlsplit(address)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"


def _parse_duration(value: object) -> object:
    if not isinstance(value, str):
        return value
    match = _DURATION_PATTERN.fullmatch(value.strip().lower())
    if not match or match[2] not in _UNIT_SECONDS:
        raise ValueError("it must be a time such as 1.5, 30s, 5m or 1h; a bare number is seconds")
    return float(match[1]) * _UNIT_SECONDS[match[2]]


def _resolve_path(path: Path, info: ValidationInfo) -> Path:
    if re.match(r"[A-Za-z]:[\\/]|\.{0,2}\\", str(path)):
        raise ValueError("it is a Windows path; give a path on this host, with / as the separator")
    base_directory: Path = (info.context or {}).get("directory", Path())
    try:
        resolved_path = (base_directory / path.expanduser()).absolute()
        with suppress(FileNotFoundError):
            resolved_path.stat()
    except RuntimeError:
        raise ValueError("it starts with ~ and an unknown user; write ~/ for your home") from None
    except OSError as error:
        raise ValueError(f"its path cannot be used: {error.strerror}") from None
    return resolved_path


def _resolve_model(name: str, info: ValidationInfo) -> str:
    return name if name == "default" else str(_resolve_path(Path(name), info))


def _resolve_verifier(name: str, info: ValidationInfo) -> str:
    if name.lower() in ("auto", "default", "none"):
        return name.lower()
    return str(_resolve_path(Path(name), info))


def _validate_camera_address(secret: SecretStr, info: ValidationInfo) -> SecretStr:
    address = secret.get_secret_value().strip()
    if is_webcam(address):
        return SecretStr(address)
    if not is_url(address):
        path = _resolve_path(Path(address), info)
        if not path.is_file():
            raise ValueError(
                "there is no such file; a camera's address starts with "
                f"{', '.join(f'{scheme}://' for scheme in URL_SCHEMES)} or /dev/video"
            )
        return SecretStr(str(path))
    scheme, _, rest = address.partition("://")
    # Parsed as given, such a URL would send part of a password to the wrong host.
    if re.search(r"[/?#].*@", rest):
        raise ValueError(
            "it has an @ after a / ? or #; give the login as username and password, "
            "or write an @ that belongs to the path as %40"
        )
    split_url(address, URL_SCHEMES)
    return SecretStr(f"{scheme.lower()}://{rest}")


def _validate_web_url(secret: SecretStr) -> SecretStr:
    address = secret.get_secret_value().strip()
    split_url(address, ("http", "https"))
    return SecretStr(address)


def _validate_signing_secret(secret: SecretStr) -> SecretStr:
    text = secret.get_secret_value().removeprefix("whsec_").rstrip("=")
    is_base64 = re.fullmatch("[A-Za-z0-9+/]+", text) and len(text) % 4 != 1
    if not is_base64 or len(base64.b64decode(text + "==")) < 24:
        raise ValueError(
            "it must be whsec_ and then 24 bytes or more in base64; "
            "make one with: echo whsec_$(openssl rand -base64 32)"
        )
    return secret


def _validate_camera_name(name: str) -> str:
    has_control_character = not {"Cc", "Cs", "Zl", "Zp"}.isdisjoint(map(unicodedata.category, name))
    if not name.strip() or len(name) > MAX_NAME_LENGTH or has_control_character or is_url(name):
        raise ValueError(
            f"a camera's name is 1 to {MAX_NAME_LENGTH} characters of text, on one line"
        )
    return name


def _wrap_in_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _convert_box_to_polygon(area: object) -> object:
    if not isinstance(area, list) or any(isinstance(item, list) for item in area):
        return area
    if len(area) != 4:
        raise ValueError("an area is [x1, y1, x2, y2] or a list of [x, y], with decimal points")
    x1, y1, x2, y2 = area
    return [[x1, y1], [x2, y1], [x2, y2], [x1, y2]]


def _validate_polygon(points: tuple[tuple[float, float], ...]) -> tuple[tuple[float, float], ...]:
    if not all(0 <= value <= 1 for point in points for value in point):
        raise ValueError("corners go from 0 to 1; divide pixels by the width and the height")
    if len(set(points)) < 3:
        raise ValueError("an area needs three different corners or more")
    return points


CoerceToList = BeforeValidator(_wrap_in_list)
Seconds = Annotated[
    float, BeforeValidator(_parse_duration), WithJsonSchema({"type": ["number", "string"]})
]
LocalPath = Annotated[Path, AfterValidator(_resolve_path)]
ModelName = Annotated[str, AfterValidator(_resolve_model)]
VerifierName = Annotated[str, AfterValidator(_resolve_verifier)]
CameraAddress = Annotated[SecretStr, AfterValidator(_validate_camera_address)]
WebAddress = Annotated[SecretStr, AfterValidator(_validate_web_url)]
SigningSecret = Annotated[SecretStr, AfterValidator(_validate_signing_secret)]
CameraName = Annotated[str, AfterValidator(_validate_camera_name)]
Area = Annotated[
    tuple[tuple[float, float], ...],
    BeforeValidator(_convert_box_to_polygon),
    AfterValidator(_validate_polygon),
    WithJsonSchema({"type": "array", "minItems": 3, "items": {"type": ["number", "array"]}}),
]
