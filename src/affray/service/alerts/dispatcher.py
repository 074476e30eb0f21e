"""Routing events to a delivery worker for each alert target in the settings."""

import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from affray.service.alerts.delivery import DeliveryWorker
from affray.service.alerts.queue import Page
from affray.service.alerts.senders.base import CameraState
from affray.service.alerts.senders.registry import create_sender
from affray.service.alerts.senders.webhook import create_target_secrets
from affray.service.events import Event
from affray.service.settings.alert_targets import AlertTarget
from affray.service.storage.data_directory import DataDirectory


class AlertDispatcher:
    def __init__(
        self,
        data_directory: DataDirectory,
        on_completed: Callable[[str, Event], None],
        read_page: Callable[[str], Page | None] = lambda target_key: None,
    ) -> None:
        """`on_completed` removes an event from a target's outbox, and `read_page` reads from it.

        Both take the target's key. `read_page` returns None while the outbox lacks events that
        could not be stored.
        """
        self.workers: dict[str, DeliveryWorker] = {}
        self._data_directory = data_directory
        self._on_completed, self._read_page = on_completed, read_page

    def configure_targets(self, targets: Sequence[AlertTarget]) -> None:
        """Deliver to `targets`. Unchanged ones keep their workers, and an error changes nothing."""
        create_target_secrets(targets, self._data_directory)
        workers = {key: worker for key, worker in self.workers.items() if worker.target in targets}
        new_senders = [
            (target, create_sender(target, self._data_directory))
            for target in targets
            if target.key not in workers
        ]
        for key, worker in self.workers.items():
            if key in workers:
                worker.resume_delivery()
            else:
                worker.close()
        for target, sender in new_senders:
            on_completed = partial(self._on_completed, target.key)
            read_page = partial(self._read_page, target.key)
            workers[target.key] = DeliveryWorker(target, sender, on_completed, read_page)
        self.workers = workers

    def get_oldest_age(self) -> float:
        """Return the age in seconds of the oldest pending event of any target."""
        return max((worker.oldest_age for worker in self.workers.values()), default=0.0)

    def send_events(self, target_key: str, events: list[Event]) -> None:
        if worker := self.workers.get(target_key):
            worker.add_events(events)

    def publish_camera_states(self, cameras: Mapping[str, CameraState]) -> None:
        for worker in self.workers.values():
            worker.sender.publish_camera_states(cameras)

    def close(self, timeout: float) -> None:
        """Stop every worker. Events undelivered after `timeout` seconds stay in the outbox."""
        deadline = time.monotonic() + timeout
        for worker in self.workers.values():
            worker.wait_until_idle(deadline)
        self.configure_targets(())
