"""The settings of the alert targets."""

import hashlib
import re
from typing import Annotated, Any, ClassVar, Literal, get_args
from urllib.parse import quote

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, SecretStr, Tag

from affray.service.settings.validators import (
    LocalPath,
    Seconds,
    SigningSecret,
    StrictModel,
    WebAddress,
    create_key_error,
    redact_url,
    split_url,
    suggest_key,
)


class _TargetSettings(StrictModel):
    kind: ClassVar[str]

    expire_after: Annotated[Seconds, Field(ge=1)] = 7 * 24 * 3600
    """An event that the target still does not accept at this age is discarded, and logged."""

    @property
    def address(self) -> SecretStr:
        address: SecretStr = getattr(self, self.kind)
        return address

    @property
    def key(self) -> str:
        """The target's identifier in the outbox. It is stable across restarts, and no secret."""
        return f"{self.kind}-{hashlib.sha256(self._get_identity().encode()).hexdigest()[:8]}"

    @property
    def label(self) -> str:
        return f"{self.key} ({redact_url(self.address)})"

    def _get_identity(self) -> str:
        return self.address.get_secret_value()


class WebhookSettings(_TargetSettings):
    kind = "webhook"

    webhook: WebAddress
    """The URL that each event is posted to."""
    secret: SigningSecret | None = None
    """The signing secret. The default is the one in `webhook-secret` in the data directory."""


def _validate_broker_url(secret: SecretStr) -> SecretStr:
    parts = split_url(secret.get_secret_value(), ("mqtt", "mqtts"))
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError("give only the host and port; see the keys topic, username and password")
    return secret


def _validate_topic(topic: str) -> str:
    if not topic.strip("/") or not topic.isprintable() or set(topic) & set("+#$"):
        raise ValueError("a topic is plain text without + # or $")
    return topic.rstrip("/")


class MqttSettings(_TargetSettings):
    kind = "mqtt"

    mqtt: Annotated[SecretStr, AfterValidator(_validate_broker_url)]
    """The broker, as mqtt://host:1883, or mqtts://host:8883 for TLS."""
    username: str | None = None
    password: SecretStr | None = None
    topic: Annotated[str, AfterValidator(_validate_topic)] = "affray"
    """The prefix of every topic."""
    home_assistant: bool = True
    """Whether to publish Home Assistant's discovery messages."""
    discovery_topic: Annotated[str, AfterValidator(_validate_topic)] = "homeassistant"
    ca_file: LocalPath | None = None
    """The authority that signed the broker's certificate. The default is the system's list."""
    cert_file: LocalPath | None = None
    """A client certificate, for a broker that requires one."""
    key_file: LocalPath | None = None
    version: Literal["5", "3.1.1"] = "5"
    """Under 3.1.1 a broker cannot report that it rejected a message."""

    def _get_identity(self) -> str:
        return f"{redact_url(self.mqtt)} {self.topic}"

    def model_post_init(self, context: Any) -> None:
        uses_tls = redact_url(self.mqtt).startswith("mqtts")
        for key in ("ca_file", "cert_file", "key_file"):
            if (path := getattr(self, key)) and not uses_tls:
                raise create_key_error(
                    key, "it needs TLS; start the broker's address with mqtts://"
                )
            if path and not path.is_file():
                raise create_key_error(key, f"there is no file {path}")


_PASSWORD_ADVICE = "give a password with any of @ # / ? : % in the key password, not in the URL"


class AppriseSettings(_TargetSettings):
    kind = "apprise"

    apprise: SecretStr
    """An Apprise URL, such as mailtos://user@example.org?to=guard@example.org."""
    password: SecretStr | None = None
    """The password of the URL's user, with no percent-encoding."""
    picture: bool = False
    """Whether the incident's snapshot is attached to the alert, and so leaves the premises."""

    @property
    def label(self) -> str:
        """Shows only the URL's scheme, because many services put a token in the host part."""
        return f"{self.key} ({self.address.get_secret_value().partition('://')[0]})"

    def build_url(self) -> str:
        """Return the URL with `password` in it."""
        url = self.apprise.get_secret_value()
        if self.password is None:
            return url
        password = quote(self.password.get_secret_value(), safe="")
        with_login, match_count = re.subn(
            r"^(\w+://[^:/?]+?)(:[^/?]*)?@(?=[^@/?]*([/?]|$))", rf"\1:{password}@", url
        )
        return with_login if match_count else f"{url}{'&' if '?' in url else '?'}pass={password}"

    def model_post_init(self, context: Any) -> None:
        import apprise  # It is slow to load, and most sites do without it.

        url, services = self.build_url(), apprise.Apprise()
        # Apprise would silently truncate the password at its first colon.
        if re.match(r"mailtos?://[^:/?]*:[^:/?]*:[^/?]*@", url, re.IGNORECASE):
            raise create_key_error("apprise", _PASSWORD_ADVICE)
        if not services.add(url):
            advice = f"see its wiki for that service's form, and {_PASSWORD_ADVICE}"
            raise create_key_error("apprise", f"Apprise does not accept this URL; {advice}")
        if len(services) > 1:
            raise create_key_error("apprise", "give each Apprise URL an item of its own")


_TargetUnion = (
    Annotated[WebhookSettings, Tag("[webhook]")]
    | Annotated[MqttSettings, Tag("[mqtt]")]
    | Annotated[AppriseSettings, Tag("[apprise]")]
)
_KINDS = [get_args(member)[0].kind for member in get_args(_TargetUnion)]
UNION_TAGS = {f"[{kind}]" for kind in _KINDS}
"""Pydantic puts these into an error's location, although they are no keys of the settings."""


def _check_single_kind(values: Any) -> Any:
    keys = list(values) if isinstance(values, dict) else []
    kinds = [key for key in keys if key in _KINDS]
    if len(kinds) > 1:
        raise create_key_error(
            kinds[1], "each target is an item of its own; put a - before this key"
        )
    if keys and not kinds:
        raise create_key_error(
            keys[0], f"this is not a kind of target; {suggest_key(keys[0], _KINDS)}"
        )
    if not kinds:
        raise ValueError("write a target as `- webhook: URL`, `- mqtt: URL` or `- apprise: URL`")
    return values


def _get_union_tag(values: dict[str, object]) -> str:
    return next(f"[{kind}]" for kind in _KINDS if kind in values)


AlertTarget = Annotated[
    _TargetUnion, Discriminator(_get_union_tag), BeforeValidator(_check_single_kind)
]
