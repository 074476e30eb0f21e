"""Starting, reconfiguring and monitoring the cameras, the storage and the alert targets."""

import logging
import threading
import time
from collections.abc import Callable, Collection
from typing import Any

from affray.errors import AffrayError, ModelError, NotFoundError, SettingsError
from affray.inference.batching import DynamicBatcher
from affray.inference.concurrency import ConcurrencyLimiter
from affray.inference.model import LoadedModel, load_model
from affray.inference.model_directory import ModelDirectory, open_model_directory
from affray.inference.verifier import Verifier, get_verifier_name, load_verifier
from affray.inference.verifier_queue import VerifierQueue
from affray.service.alerts.dispatcher import AlertDispatcher
from affray.service.alerts.heartbeat import run_heartbeat
from affray.service.alerts.queue import Page
from affray.service.cameras.worker import CameraWorker
from affray.service.events import Event
from affray.service.model_registry import get_selected_model, list_available_models
from affray.service.settings.schema import Settings
from affray.service.storage import outbox
from affray.service.storage.audit import Actor
from affray.service.storage.data_directory import DataDirectory
from affray.service.storage.overrides import select_model
from affray.service.storage.store import Store

log = logging.getLogger(__name__)

_STALL_TIMEOUT_SECONDS = 30.0
_MAX_ALERT_AGE_SECONDS = 60.0
_SHUTDOWN_TIMEOUT_SECONDS = 3.0
"""Applies to the cameras, the previews and the alerts in turn."""


class ServiceSupervisor:
    """Its attributes are replaced atomically, so any thread may read them."""

    def __init__(self, settings: Settings, data_directory: DataDirectory) -> None:
        self.settings = settings
        self.cameras: dict[str, CameraWorker] = {}
        self.storage_error: str | None = None
        self._is_stopping = False
        self._limiter = ConcurrencyLimiter()
        self.configured_model = open_model_directory(settings.model)
        self.verifier_queue = VerifierQueue(settings.verifier_timeout)
        # An invalid setting is reported here, before any thread has started.
        verifier = load_verifier(settings.verifier, self.configured_model.card)
        self.verifier = verifier and self.verifier_queue.attach_verifier(verifier)
        self.model = _load_batched_model(self.configured_model)
        self._reconfiguration_lock = threading.Lock()
        self.dispatcher = AlertDispatcher(
            data_directory, self._mark_delivered, self._read_outbox_page
        )
        self.dispatcher.configure_targets(settings.alerts)
        self.store = Store(data_directory, settings.retention, self.dispatcher.send_events)
        self.store.start(list(self.dispatcher.workers))
        self._last_check_time = time.monotonic()
        self._heartbeat_stopped = self._start_heartbeat()
        try:
            self._activate_model(get_selected_model(self.configured_model, self.store), settings)
        except ModelError as error:
            log.error("%s The model %s runs instead", error, self.model.card.name)
            self._activate_model(self.configured_model, settings)

    @property
    def storage_ok(self) -> bool:
        return self.storage_error is None

    def is_alive(self) -> bool:
        """Whether the main loop and the database writer, which every alert passes, both run."""
        return (
            time.monotonic() - min(self._last_check_time, self.store.writer.flush_time)
            < _STALL_TIMEOUT_SECONDS
        )

    def get_health(self) -> dict[str, Any]:
        states = [camera.state for camera in self.cameras.values()]
        healthy_count = sum(state.online and not state.fault for state in states)
        failing_target_count = sum(
            bool(worker.last_error) for worker in self.dispatcher.workers.values()
        )
        alert_age = self.dispatcher.get_oldest_age()
        are_alerts_timely = not failing_target_count and alert_age < _MAX_ALERT_AGE_SECONDS
        is_healthy = healthy_count == len(states) and are_alerts_timely and self.storage_ok
        return {
            "status": ("ok" if is_healthy else "degraded") if self.is_alive() else "stalled",
            "cameras": len(states),
            "cameras_well": healthy_count,
            "targets_failing": failing_target_count,
            "oldest_alert_seconds": alert_age,
            "storage_ok": self.storage_ok,
            "storage_error": self.storage_error,
        }

    def run_checks(self) -> None:
        """Refresh the overrides and check all health. Call this about twice a second."""
        self.store.overrides.refresh_cache()
        for camera in self.cameras.values():
            camera.check_health()
        self.dispatcher.publish_camera_states(
            {name: camera.state for name, camera in self.cameras.items()}
        )
        previous_error, self.storage_error = self.storage_error, self.store.get_error()
        if self.storage_error not in (None, previous_error) and not self.store.writer.error:
            log.error("%s", self.storage_error)  # The database writer logs its own errors.
        self._last_check_time = time.monotonic()

    def apply_settings(self, settings: Settings) -> None:
        """Apply the differences in `settings`. On an error, the old settings stay active."""
        for key in ("data_dir", "web"):
            if getattr(settings, key) != getattr(self.settings, key):
                raise SettingsError(f"A change of {key} needs a restart.")
        configured_model = open_model_directory(settings.model)

        def commit_settings() -> None:
            self.dispatcher.configure_targets(settings.alerts)
            previous_settings, self.settings, self.configured_model = (
                self.settings,
                settings,
                configured_model,
            )
            if settings.alerts != previous_settings.alerts:
                self.store.writer.set_targets(list(self.dispatcher.workers))
            self.store.retention_worker.settings = settings.retention
            self._heartbeat_stopped.set()
            self._heartbeat_stopped = self._start_heartbeat()

        self._activate_model(
            get_selected_model(configured_model, self.store), settings, commit_settings
        )

    def switch_model(self, name: str, actor: Actor) -> None:
        """Select the model `name`. It stays selected until the settings name another model."""
        model_directory = list_available_models(
            self.configured_model, self.store.data_directory
        ).get(name)
        if model_directory is None:
            raise NotFoundError(f"There is no model {name}.")

        def store_selection() -> None:
            with self.store.database.begin_write() as session:
                select_model(session, name, instead_of=self.configured_model.card.name)
                actor.record_action(session, "switched model", name, before=self.model.card.name)
            self.store.overrides.refresh_cache()

        self._activate_model(model_directory, self.settings, store_selection)
        log.info("Switched to %s", name)

    def stop_all_cameras(self) -> None:
        """End open incidents. No camera can be started afterwards."""
        with self._reconfiguration_lock:
            self._is_stopping = True
            self._stop_cameras(list(self.cameras))

    def close(self) -> None:
        self._heartbeat_stopped.set()
        self.stop_all_cameras()
        _close_model(self.model)
        self.verifier_queue.close()
        self.store.drain_events(_SHUTDOWN_TIMEOUT_SECONDS)
        self.dispatcher.close(_SHUTDOWN_TIMEOUT_SECONDS)
        self.store.close()

    def _activate_model(
        self,
        model_directory: ModelDirectory,
        settings: Settings,
        on_loaded: Callable[[], None] = lambda: None,
    ) -> None:
        """Load the model, call `on_loaded`, and restart each camera that the change affects."""
        with self._reconfiguration_lock:
            if self._is_stopping:
                raise AffrayError("The service is stopping.")
            verifier = self._load_verifier(model_directory, settings)
            previous_model = self.model
            is_same_model = model_directory.card == previous_model.card
            model = previous_model if is_same_model else _load_batched_model(model_directory)
            try:
                on_loaded()
            except BaseException:
                if not is_same_model:
                    _close_model(model)
                raise
            self.model, self.verifier = model, verifier
            self.verifier_queue.timeout = settings.verifier_timeout
            self._stop_cameras([name for name in self.cameras if self._is_outdated(name)])
            self._start_cameras()
            if not is_same_model:
                _close_model(previous_model)

    def _load_verifier(
        self, model_directory: ModelDirectory, settings: Settings
    ) -> Verifier | None:
        verifier = load_verifier(settings.verifier, model_directory.card)
        if get_verifier_name(verifier) == get_verifier_name(self.verifier):
            return self.verifier
        return verifier and self.verifier_queue.attach_verifier(verifier)

    def _is_outdated(self, name: str) -> bool:
        """Whether a camera must restart. After a rejected login, its password may have changed."""
        camera = self.cameras[name]
        return (
            name not in self.settings.cameras
            or camera.settings != self.settings.get_camera(name)
            or camera.model is not self.model
            or camera.verifier is not self.verifier
            or any(reader.auth_failed for reader in camera.stream_readers)
        )

    def _start_cameras(self) -> None:
        self.cameras = {
            name: self.cameras.get(name)
            or CameraWorker(
                name,
                self.settings.get_camera(name),
                self.model,
                self.verifier,
                self.store,
                self._limiter,
            )
            for name in self.settings.cameras
        }

    def _stop_cameras(self, names: Collection[str]) -> None:
        deadline = time.monotonic() + _SHUTDOWN_TIMEOUT_SECONDS
        for name in names:
            self.cameras[name].stop()
        for name in names:
            self.cameras[name].join(deadline)
        self.cameras = {name: camera for name, camera in self.cameras.items() if name not in names}

    def _start_heartbeat(self) -> threading.Event:
        stopped = threading.Event()
        if settings := self.settings.heartbeat:
            arguments = settings, self.is_alive, stopped
            threading.Thread(
                target=run_heartbeat, args=arguments, name="heartbeat", daemon=True
            ).start()
        return stopped

    def _mark_delivered(self, target: str, event: Event) -> None:
        self.store.writer.mark_delivered(target, event)

    def _read_outbox_page(self, target: str) -> Page | None:
        if self.store.writer.is_outbox_stale():
            return None
        with self.store.database.begin_read() as session:
            return outbox.read_page(session, target)


def _load_batched_model(model_directory: ModelDirectory) -> LoadedModel:
    model = load_model(model_directory.path)
    return LoadedModel(model.card, DynamicBatcher(model))


def _close_model(model: LoadedModel) -> None:
    assert isinstance(model.backend, DynamicBatcher)
    model.backend.close()
