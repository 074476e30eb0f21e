"""`affray watch --check`: testing everything that the settings name, once."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

from affray.errors import AffrayError
from affray.inference.encoder import BLANK_CROP
from affray.inference.model import load_model
from affray.inference.model_directory import open_model_directory
from affray.inference.verifier import load_verifier
from affray.service.alerts.senders.registry import create_sender
from affray.service.alerts.senders.webhook import create_target_secrets, send_request
from affray.service.cameras.probe import probe_stream
from affray.service.events import Event
from affray.service.settings.alert_targets import AlertTarget
from affray.service.settings.schema import HeartbeatSettings, Settings
from affray.service.settings.validators import redact_url
from affray.service.storage.data_directory import DataDirectory

_MAX_CONCURRENT_CHECK_COUNT = 32


def run_preflight_checks(settings: Settings) -> Iterator[tuple[bool, str]]:
    """Yield whether each check passes, and its message. A running service is not affected."""
    data_directory = DataDirectory(settings.data_dir)
    yield _run_check(
        f"data directory {data_directory.path}",
        partial(_check_data_directory, data_directory, settings),
    )
    yield _run_check("model", lambda: load_model(settings.model).card.name)
    yield _run_check("verifier", partial(_check_verifier, settings))
    checks: dict[str, Callable[[], str]] = {}
    for name in settings.cameras:
        camera = settings.get_camera(name)
        checks[f"camera {name} ({redact_url(camera.url)})"] = partial(
            probe_stream, camera, camera.url
        )
        if main_url := camera.main_url:
            checks[f"main stream of {name} ({redact_url(main_url)})"] = partial(
                probe_stream, camera, main_url
            )
    for target in settings.alerts:
        checks[target.label] = partial(_check_target, target, data_directory)
    if heartbeat := settings.heartbeat:
        checks[f"heartbeat ({redact_url(heartbeat.url)})"] = partial(_check_heartbeat, heartbeat)
    with ThreadPoolExecutor(_MAX_CONCURRENT_CHECK_COUNT) as pool:
        yield from pool.map(_run_check, checks, checks.values())


def _run_check(title: str, check: Callable[[], str]) -> tuple[bool, str]:
    try:
        return True, f"{title}: {check()}"
    except (AffrayError, OSError) as error:
        return False, f"{title}: {error}"


def _check_data_directory(data_directory: DataDirectory, settings: Settings) -> str:
    data_directory.create_layout()
    if not data_directory.has_free_space():
        raise AffrayError("its disk is nearly full")
    data_directory.get_webhook_secret()  # Create it before the concurrent checks need it.
    create_target_secrets(settings.alerts, data_directory)
    return "it is writable"


def _check_verifier(settings: Settings) -> str:
    verifier = load_verifier(settings.verifier, open_model_directory(settings.model).card)
    if verifier is None:
        return "none, so the detector decides alone"
    verifier.compute_offset(BLANK_CROP)
    return verifier.card.name


def _check_target(target: AlertTarget, data_directory: DataDirectory) -> str:
    details = {"message": "This target works. Nothing has happened."}
    with closing(create_sender(target, data_directory)) as sender:
        sender.send_test(Event("test", "test", details=details))
    return "it accepted a test event"


def _check_heartbeat(heartbeat: HeartbeatSettings) -> str:
    send_request("GET", heartbeat.url)
    return "it responded"
