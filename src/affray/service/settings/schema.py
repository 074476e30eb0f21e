"""The settings of `affray watch`. Their JSON Schema is generated from these classes."""

import os
import re
from contextlib import suppress
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    IPvAnyNetwork,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from affray.service.settings.alert_targets import AlertTarget
from affray.service.settings.camera import CameraDefaults, CameraSettings
from affray.service.settings.validators import (
    CameraName,
    CoerceToList,
    LocalPath,
    ModelName,
    Seconds,
    StrictModel,
    VerifierName,
    WebAddress,
    create_key_error,
)

MAX_CAMERA_COUNT = 256
LOOPBACK_NETWORKS = (ip_network("127.0.0.0/8"), ip_network("::1"))
_DEFAULT_DATA_DIRECTORY = Path("affray-data")

_Networks = Annotated[tuple[IPvAnyNetwork, ...], Field(max_length=64), CoerceToList]


def _expand_bare_url(value: object) -> object:
    return {"url": value} if isinstance(value, str) else value


def _convert_boolean_to_networks(value: object) -> object:
    with suppress(ValidationError):
        return ["0.0.0.0/0", "::/0"] if TypeAdapter(bool).validate_python(value) else []
    return value


def _check_host(host: str) -> str:
    try:
        host.encode("idna")
        if not re.fullmatch(r"[\w.-]+", host):
            ip_address(host)
    except ValueError:
        raise ValueError("it must be an IP address or a host name, with no port") from None
    return host


class WebSettings(StrictModel):
    host: Annotated[str, Field(min_length=1), AfterValidator(_check_host)] = "127.0.0.1"
    """The address to listen on. 0.0.0.0 is every interface."""
    port: Annotated[int, Field(ge=0, le=65535)] = 8470
    cert_file: LocalPath | None = None
    """A certificate chain in PEM. With it, the page is served over HTTPS."""
    key_file: LocalPath | None = None
    """Its private key, unless that is in the same file."""
    trusted_proxies: _Networks = LOOPBACK_NETWORKS
    """Addresses whose X-Forwarded-For and X-Forwarded-Proto headers are trusted."""
    plain_logins: Annotated[
        _Networks,
        BeforeValidator(
            _convert_boolean_to_networks, json_schema_input_type=bool | str | list[str]
        ),
    ] = ()
    """Addresses that may send passwords, tokens and cookies without HTTPS, or `true` for all."""

    def model_post_init(self, context: Any) -> None:
        if self.key_file and not self.cert_file:
            raise create_key_error("key_file", "it requires cert_file too")


class RetentionSettings(StrictModel):
    days: Annotated[float, Field(gt=0, le=36500)] = 30
    """Older incidents are deleted, unless they are kept, or are confirmed fights."""
    max_gb: Annotated[float, Field(gt=0)] | None = None
    """Above this size, clips are deleted, those of false alarms first. The default is no limit."""


class HeartbeatSettings(StrictModel):
    url: WebAddress
    """The URL that is requested periodically while the service runs."""
    every: Annotated[Seconds, Field(ge=1, le=86400)] = 60


class Settings(StrictModel):
    """The settings of `affray watch`. Any value may hold ${NAME}, from the environment."""

    cameras: Annotated[
        dict[
            CameraName,
            Annotated[
                CameraSettings,
                BeforeValidator(_expand_bare_url, json_schema_input_type=CameraSettings | str),
            ],
        ],
        Field(min_length=1, max_length=MAX_CAMERA_COUNT),
    ]
    """Each camera's name, and its settings or just its URL."""
    defaults: CameraDefaults = CameraDefaults()
    alerts: Annotated[tuple[AlertTarget, ...], Field(max_length=32), CoerceToList] = ()
    heartbeat: Annotated[
        HeartbeatSettings | None,
        BeforeValidator(_expand_bare_url, json_schema_input_type=HeartbeatSettings | str),
    ] = None
    data_dir: Annotated[LocalPath, Field(validate_default=True)] = _DEFAULT_DATA_DIRECTORY
    """The directory for the database and clips. The default is $STATE_DIRECTORY, if that is set."""
    retention: RetentionSettings = RetentionSettings()
    web: WebSettings = WebSettings()
    model: ModelName = "default"
    """A model directory, or `default`."""
    verifier: VerifierName = "auto"
    """`auto` (on once `affray download` has run), `default`, `none`, or a verifier's directory."""
    verifier_timeout: Annotated[Seconds, Field(ge=0.1, le=10)] = 3
    """How long a camera waits for a verification before the detector decides alone."""

    @model_validator(mode="before")
    @classmethod
    def _use_state_directory(cls, values: Any, info: ValidationInfo) -> Any:
        """Under systemd and Docker, the settings file is in a read-only directory."""
        state_directory = os.environ.get("STATE_DIRECTORY", "").partition(":")[0]
        default_path = (info.context or {}).get("directory", Path()) / _DEFAULT_DATA_DIRECTORY
        if state_directory and isinstance(values, dict) and not default_path.exists():
            return {"data_dir": state_directory} | values
        return values

    @field_validator("alerts")
    @classmethod
    def _check_unique_targets(cls, targets: tuple[AlertTarget, ...]) -> tuple[AlertTarget, ...]:
        if len({target.key for target in targets}) < len(targets):
            raise ValueError("one target is listed twice; keep one of them")
        return targets

    def get_camera(self, name: str) -> CameraSettings:
        """Return the settings of the camera `name`, with `defaults` applied."""
        camera = self.cameras[name]
        inherited_keys = self.defaults.model_fields_set - camera.model_fields_set
        return camera.model_copy(
            update={key: getattr(self.defaults, key) for key in inherited_keys}
        )
