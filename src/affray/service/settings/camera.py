"""The settings of one camera."""

import threading
from collections.abc import Generator
from typing import Annotated, Any
from urllib.parse import quote, unquote, urlsplit

from pydantic import AfterValidator, Field, SecretStr, field_validator

from affray.errors import AffrayError
from affray.service.settings.hours import Armed
from affray.service.settings.values import Area, CameraAddress, Seconds, Section, at_key
from affray.video.hardware import check_hardware
from affray.video.live import is_url, read_packets
from affray.video.packets import Packet

_MAX_RTSP_LOGIN_BYTES = 127
"""FFmpeg truncates a longer percent-encoded `username:password`."""
_UNENCODED_SYMBOLS = "!$&'()*+,;=^`{|}<>\""
"""FFmpeg parses these in a login as they are. Encoding them would triple their length."""
_TIMEOUT_FRACTION = 0.75
"""Of `offline_after`, so that a silent connection is reopened before the camera is offline."""


def _present(decoder: str) -> str:
    try:
        check_hardware(decoder)
    except AffrayError as error:
        raise ValueError(str(error)) from error
    return decoder


class Defaults(Section):
    """What each camera gets unless it has its own."""

    username: str | None = None
    password: SecretStr | None = None
    """As it is typed into the camera, with no percent-encoding."""
    verify_tls: bool = True
    """Whether an rtsps, rtmps or https camera must have a trusted certificate."""
    threshold: Annotated[float, Field(ge=0, le=1)] | None = None
    """The score that raises an incident. The default is the model's."""
    min_duration: Annotated[Seconds, Field(ge=0, le=30)] = 0
    """A shorter incident is neither stored nor announced."""
    cooldown: Annotated[Seconds, Field(ge=0, le=86400)] = 0
    """After an alert, new incidents are stored but not announced for this long."""
    armed: Armed | None = None
    """Outside these hours no incident is raised. The default is always."""
    decoder: Annotated[str, AfterValidator(_present)] | None = None
    """A device to decode on, such as cuda or qsv. The default is the CPU."""
    offline_after: Annotated[Seconds, Field(ge=2, le=3600)] = 20
    """How long a camera may be silent."""
    fault_after: Annotated[Seconds, Field(ge=2, le=3600)] = 15
    """How long a camera may be frozen, covered, too slow or overloaded."""


class Camera(Defaults):
    url: CameraAddress
    """The stream to analyse: an rtsp(s), rtmp(s) or http(s) URL, /dev/videoN, or a file."""
    main_url: CameraAddress | None = None
    """A larger stream of the same view. It is recorded as evidence, and never analysed."""
    ignore: Annotated[tuple[Area, ...], Field(max_length=64)] = ()
    """Areas that the model does not see: [x1, y1, x2, y2], or a list of [x, y], from 0 to 1."""
    loop: bool = False
    """Whether a file starts again when it ends."""

    @field_validator("ignore", mode="before")
    @classmethod
    def _one_box(cls, areas: Any) -> Any:
        is_box = isinstance(areas, list) and areas and not any(isinstance(a, list) for a in areas)
        return [areas] if is_box else areas

    def model_post_init(self, context: Any) -> None:
        for url in filter(None, (self.url, self.main_url)):
            address = url.get_secret_value()
            if is_url(address) and urlsplit(address).password and self.password is not None:
                raise at_key("password", "the URL has a password too; keep one of them")
            login = urlsplit(self.with_login(url).get_secret_value()).netloc.rpartition("@")[0]
            if address.startswith("rtsp") and len(login) > _MAX_RTSP_LOGIN_BYTES:
                raise at_key(
                    "password",
                    f"username and password take {len(login)} bytes when percent-encoded, and "
                    f"RTSP allows {_MAX_RTSP_LOGIN_BYTES}; use a shorter password",
                )

    def packets(self, url: SecretStr, stopped: threading.Event) -> Generator[Packet, None, None]:
        """Of one connection to one of this camera's URLs."""
        return read_packets(
            self.with_login(url).get_secret_value(),
            stopped,
            verify_tls=self.verify_tls,
            hardware=self.decoder,
            timeout=_TIMEOUT_FRACTION * self.offline_after,
        )

    def with_login(self, url: SecretStr) -> SecretStr:
        """One of this camera's URLs, with the login in it, encoded once."""
        address = url.get_secret_value()
        if not is_url(address):
            return url
        parts = urlsplit(address)
        username = unquote(parts.username or "") or self.username or ""
        password = self.password.get_secret_value() if self.password else ""
        password = unquote(parts.password or "") or password
        if not (username or password):
            return url
        login = ":".join(
            quote(part, _UNENCODED_SYMBOLS, errors="surrogateescape")
            for part in (username, password)
        )
        host = parts.netloc.rpartition("@")[2]
        return SecretStr(address.replace(parts.netloc, f"{login}@{host}", 1))
