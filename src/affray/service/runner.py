"""Running the service until a signal stops it."""

import faulthandler
import logging
import os
import queue
import signal
import traceback
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress

from affray.errors import AffrayError, StorageError
from affray.service.settings.schema import Settings
from affray.service.storage.accounts import FIRST_USER, has_any_user, reset_password
from affray.service.storage.data_directory import DataDirectory
from affray.service.storage.store import Store
from affray.service.supervisor import ServiceSupervisor
from affray.service.web import server
from affray.service.web.app import create_app
from affray.service.web.dependencies import AppState
from affray.utils.formatting import format_count

log = logging.getLogger(__name__)

_CHECK_INTERVAL_SECONDS = 0.5
_WATCHDOG_TIMEOUT_SECONDS = 90.0
_STDERR_DESCRIPTOR = 2


def run_service(
    load_settings: Callable[[], Settings],
    signals: "queue.SimpleQueue[int]",
    *,
    synthetic: bool = False,
    on_ready: Callable[[str], object] = lambda url: None,
) -> None:
    """Run until `signals` gives a signal other than SIGHUP, which calls `load_settings` again."""
    settings = load_settings()
    os.umask(0o077)
    data_directory = DataDirectory(settings.data_dir)
    with (
        ExitStack() as watchdog,
        data_directory.lock_directory(),
        server.open_listener(settings.web) as listener,
        closing(ServiceSupervisor(settings, data_directory)) as supervisor,
        ExitStack() as web_stack,
    ):
        _create_first_user(supervisor.store)
        app_state = AppState(supervisor, synthetic=synthetic)
        web_stack.callback(app_state.training_process.close)
        web_stack.enter_context(server.run_server(create_app(app_state), settings.web, listener))
        # These two run first, since a request can delay the server.
        web_stack.callback(supervisor.stop_all_cameras)
        web_stack.callback(app_state.uploads.stop)
        log.info("Listening on %s", url := server.get_server_url(settings.web, listener))
        _log_settings(settings)
        on_ready(url)
        watchdog.callback(faulthandler.cancel_dump_traceback_later)
        _reset_watchdog()
        signal_number = None
        while signal_number in (None, signal.SIGHUP):
            if signal_number:
                _reload_settings(supervisor, load_settings)
            supervisor.run_checks()
            if supervisor.is_alive():
                _reset_watchdog()
            signal_number = None
            with suppress(queue.Empty):
                signal_number = signals.get(timeout=_CHECK_INTERVAL_SECONDS)
        log.info("Stopping")
    log.info("Stopped")


def _reset_watchdog() -> None:
    """Unless it is reset in time, the watchdog prints every thread's stack and exits with 1.

    systemd or Docker then restarts the service. The timer runs in C, so it needs no GIL.
    """
    faulthandler.dump_traceback_later(_WATCHDOG_TIMEOUT_SECONDS, exit=True, file=_STDERR_DESCRIPTOR)


def _create_first_user(store: Store) -> None:
    try:
        with store.database.begin_read() as session:
            has_users = has_any_user(session)
        if not has_users:
            with store.database.begin_write() as session:
                reset_password(session, store.data_directory, FIRST_USER)
    except (StorageError, OSError) as error:
        log.error(
            "Cannot check or create the first user. Existing passwords stay valid, and "
            "`affray password` creates one once this is fixed: %s",
            error,
        )
    if (path := store.data_directory.get_password_path(FIRST_USER)).exists():
        log.info("Log in as %s, with the password in %s", FIRST_USER, path)


def _reload_settings(supervisor: ServiceSupervisor, load_settings: Callable[[], Settings]) -> None:
    try:
        supervisor.apply_settings(load_settings())
    except Exception as error:  # No value in the settings may end the service.
        if isinstance(error, AffrayError | OSError):
            for line in str(error).split("\n"):
                log.error("%s", line)
        else:  # Its message may quote a password.
            stack = "".join(traceback.format_tb(error.__traceback__))
            log.error("The reload raised %s\n%s", type(error).__name__, stack.rstrip())
        log.error("The new settings are not used. The previous settings stay active")
    else:
        log.info("Reloaded the settings")
        _log_settings(supervisor.settings)


def _log_settings(settings: Settings) -> None:
    log.info(
        "Watching %s, with data in %s",
        format_count(len(settings.cameras), "camera"),
        settings.data_dir,
    )
    if not settings.alerts:
        log.warning("There is no alert target, so events are only logged")
