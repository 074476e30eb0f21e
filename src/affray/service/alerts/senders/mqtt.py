"""Publishing events and each camera's state to an MQTT broker."""

import json
import logging
import threading
import time
from collections.abc import Mapping
from contextlib import suppress

from paho.mqtt.client import MQTTMessage

from affray.errors import SettingsError
from affray.service.alerts.senders.base import AlertSender, CameraState
from affray.service.alerts.senders.mqtt_connection import BrokerConnection, format_rejection
from affray.service.alerts.senders.mqtt_ownership import (
    OwnershipClaim,
    create_namespace,
    generate_short_id,
    read_namespace,
)
from affray.service.alerts.senders.mqtt_topics import MqttTopics
from affray.service.alerts.senders.registry import register_sender
from affray.service.events import Event
from affray.service.settings.alert_targets import MqttSettings
from affray.service.storage.data_directory import DataDirectory

log = logging.getLogger(__name__)

_CLAIM_PERIOD_SECONDS = 2.0
"""The time that a running owner has to object to a claim. Events do not wait for it."""
_CLOSE_TIMEOUT_SECONDS = 2.0


@register_sender("mqtt")
class MqttSender(AlertSender):
    """Connects to the broker on first use."""

    def __init__(self, settings: MqttSettings, data_directory: DataDirectory) -> None:
        self._settings = settings
        self._site_id = data_directory.get_site_id()
        self._namespace_path = data_directory.path / f"{settings.key}-namespace"
        self._send_lock = threading.Lock()
        self._use_namespace(read_namespace(self._namespace_path), BrokerConnection(settings))

    def _use_namespace(self, namespace: str, broker: BrokerConnection) -> None:
        self._broker = broker
        self._topics = MqttTopics(self._settings, namespace)
        self._claim = OwnershipClaim(site_id=self._site_id)
        self._cameras: Mapping[str, CameraState] | None = None
        self._desired_messages: dict[str, str] = {}
        self._published_messages: dict[str, str] | None = None
        self._rejections: dict[str, str] = {}
        self._connection_count, self._claim_deadline, self._must_yield = 0, 0.0, False
        broker.client.will_set(self._topics.status, "offline", qos=1, retain=True)

    def send_event(self, event: Event) -> None:
        with self._send_lock:
            topic = self._topics.get_event_topic(event.camera)
            self._broker.publish_and_wait(topic, json.dumps(event.build_payload()))

    def send_test(self, event: Event) -> None:
        """Test the permission for each kind of topic, and change no retained message."""
        # The will would report a running service as offline if this process were killed.
        self._broker.client.will_clear()
        self.send_event(event)
        self._broker.client.subscribe(self._topics.status)
        # An empty discovery message removes an entity, so no real camera may have this name.
        camera = f"test-{generate_short_id()}"
        for topic in self._topics.build_retained_messages({camera: CameraState(True, None, False)}):
            self._broker.publish_and_wait(topic, "")
        self._broker.publish_and_wait(self._topics.owner, "")
        # The retained status has arrived by now, and subscribers get the same value again.
        messages = self._broker.received_messages
        self._broker.publish_and_wait(self._topics.status, messages[-1].payload if messages else "")

    def publish_camera_states(self, cameras: Mapping[str, CameraState]) -> None:
        if cameras != self._cameras:
            self._cameras = cameras
            self._desired_messages = self._topics.build_retained_messages(cameras)
            self._claim.cameras = sorted(cameras)
        self._broker.start()
        if not self._broker.is_connected:
            return
        if self._connection_count != self._broker.connection_count:
            self._start_claim()
        while self._broker.received_messages and not self._must_yield:
            self._handle_message(self._broker.received_messages.popleft())
        if self._must_yield:
            self._change_namespace()
        elif time.monotonic() >= self._claim_deadline:
            self._publish_state()
            self._check_acknowledgements()

    def close(self) -> None:
        if self._broker.is_connected and self._claim.owned_since:
            # If the connection has just closed, the will publishes the status.
            with suppress(RuntimeError):
                message = self._broker.client.publish(
                    self._topics.status, "offline", qos=1, retain=True
                )
                message.wait_for_publish(_CLOSE_TIMEOUT_SECONDS)
        self._broker.close()

    def _start_claim(self) -> None:
        self._connection_count, self._published_messages = self._broker.connection_count, None
        self._broker.client.subscribe(self._topics.owner, 1)
        if not self._claim.owned_since:
            self._claim_deadline = time.monotonic() + _CLAIM_PERIOD_SECONDS
            self._publish_claim()

    def _publish_claim(self) -> None:
        is_owner = bool(self._claim.owned_since)
        self._broker.publish_message(
            self._topics.owner, self._claim.model_dump_json(), retain=is_owner
        )

    def _handle_message(self, message: MQTTMessage) -> None:
        if message.topic == self._topics.owner:
            other_claim = OwnershipClaim.parse_payload(message.payload)
            if other_claim is None or other_claim.session == self._claim.session:
                return
            self._must_yield = self._claim.must_yield_to(other_claim, is_retained=message.retain)
            if not (self._must_yield or message.retain):
                self._publish_claim()
                if other_claim.owned_since:  # It has overwritten the retained messages.
                    self._published_messages = None
        elif message.topic == self._topics.status:
            # The will of an earlier connection can arrive after this one has opened.
            if message.payload == b"offline" and not message.retain:
                self._broker.publish_message(self._topics.status, "online")
        elif (
            message.retain
            and message.topic not in self._desired_messages
            and _is_affray_message(message)
        ):
            # Its camera was removed while the service was not connected.
            self._broker.publish_message(message.topic, "")

    def _change_namespace(self) -> None:
        """Reconnect, because a connection's will cannot change. Skip this during a delivery."""
        if not self._send_lock.acquire(blocking=False):
            return
        try:
            broker, previous_prefix = BrokerConnection(self._settings), self._topics.prefix
            self._broker.close()
            self._use_namespace(create_namespace(self._namespace_path), broker)
            log.warning(
                "Another Affray host uses the topic %s on %s. This host's state is under %s",
                previous_prefix,
                self._settings.label,
                self._topics.prefix,
            )
        except SettingsError as error:  # A certificate file was removed.
            self.state_error = str(error)
        finally:
            self._send_lock.release()

    def _publish_state(self) -> None:
        if self._published_messages is self._desired_messages:
            return
        self._claim.take_ownership()
        previous_messages = self._published_messages
        self._published_messages = self._desired_messages
        if previous_messages is None or previous_messages.keys() != self._desired_messages.keys():
            self._publish_claim()
        # An empty payload deletes the retained message of a topic that is no longer used.
        messages = dict.fromkeys(previous_messages or (), "") | self._desired_messages
        for topic, payload in messages.items():
            if not previous_messages or previous_messages.get(topic) != payload:
                self._broker.publish_message(topic, payload)
        if previous_messages is None:
            # This follows the states, so that subscribers never read an earlier run's as current.
            self._broker.publish_message(self._topics.status, "online")
            patterns = [self._topics.status, *self._topics.retained_patterns]
            self._broker.client.subscribe([(pattern, 0) for pattern in patterns])

    def _check_acknowledgements(self) -> None:
        for topic, code in self._broker.collect_results():
            self._rejections.pop(topic, None)
            is_state_topic = topic in self._desired_messages or topic == self._topics.status
            if code.is_failure and is_state_topic:
                self._rejections[topic] = format_rejection(topic, code)
        error = next(iter(self._rejections.values()), None)
        if error and not self.state_error:
            log.warning("Cannot publish the state to %s: %s", self._settings.label, error)
        self.state_error = error


def _is_affray_message(message: MQTTMessage) -> bool:
    """Return whether Affray published `message`. Other devices may share the topic prefix."""
    return message.topic.endswith("/config") or b'"incident": ' in message.payload
