"""A connection to an MQTT broker, which checks the acknowledgement of every message."""

import ssl
import sys
import threading
import time
from collections import deque
from typing import Any
from urllib.parse import unquote, urlsplit

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion
from paho.mqtt.reasoncodes import ReasonCode

from affray.errors import SettingsError
from affray.service.alerts.senders.base import (
    TIMEOUT_SECONDS,
    DeliveryError,
    TargetUnavailableError,
)
from affray.service.alerts.senders.mqtt_ownership import generate_short_id
from affray.service.settings.alert_targets import MqttSettings

_KEEPALIVE_SECONDS = 20
_PROTOCOL_VERSIONS = {"5": MQTTProtocolVersion.MQTTv5, "3.1.1": MQTTProtocolVersion.MQTTv311}


class BrokerConnection:
    def __init__(self, settings: MqttSettings) -> None:
        self.is_connected = False
        self.connection_count = 0
        self.received_messages: deque[MQTTMessage] = deque(maxlen=10_000)
        self._condition = threading.Condition()
        self._is_started = False
        self._error: str | None = None
        self._acknowledgements: dict[int, ReasonCode] = {}
        self._unchecked_topics: dict[int, str] = {}
        # A broker disconnects a client whose id connects again, and a stored id can be copied.
        self.client = client = _create_client(settings, f"affray_{generate_short_id()}")
        client.on_connect, client.on_connect_fail = self._on_connect, self._on_connect_fail
        client.on_disconnect, client.on_publish = self._on_disconnect, self._on_publish
        client.on_message = lambda _client, _data, message: self.received_messages.append(message)

    def start(self) -> None:
        with self._condition:
            if not self._is_started:
                self._is_started = True
                self.client.loop_start()

    def close(self) -> None:
        self.client.disconnect()
        self.client.loop_stop()

    def publish_and_wait(self, topic: str, payload: str | bytes | bytearray) -> None:
        """Return when the broker has accepted the message, or raise within `TIMEOUT_SECONDS`."""
        deadline = time.monotonic() + TIMEOUT_SECONDS
        self.start()
        with self._condition:
            self._condition.wait_for(lambda: self.is_connected or self._error, TIMEOUT_SECONDS)
            # Paho would queue it, and lose it at exit. The outbox is the only queue.
            if not self.is_connected:
                raise TargetUnavailableError(self._error or "the broker does not respond")
        message_id = self.client.publish(topic, payload, qos=1).mid
        with self._condition:
            self._condition.wait_for(
                lambda: message_id in self._acknowledgements or not self.is_connected,
                deadline - time.monotonic(),
            )
            code = self._acknowledgements.pop(message_id, None)
            if code is None:
                self._unchecked_topics[message_id] = topic
                # A broker may disconnect over one message, and accept others.
                raise DeliveryError("the broker did not acknowledge the message")
        if code.is_failure:
            raise DeliveryError(format_rejection(topic, code))

    def publish_message(self, topic: str, payload: str, *, retain: bool = True) -> None:
        """Publish `payload` without blocking. `collect_results` reports the acknowledgement."""
        message_id = self.client.publish(topic, payload, qos=1, retain=retain).mid
        with self._condition:
            self._unchecked_topics[message_id] = topic

    def collect_results(self) -> list[tuple[str, ReasonCode]]:
        """Return the topic and the reason code of each new acknowledgement."""
        with self._condition:
            return [
                (self._unchecked_topics.pop(message_id), self._acknowledgements.pop(message_id))
                for message_id in list(self._acknowledgements)
                if message_id in self._unchecked_topics
            ]

    def _set_state(self, error: str | None) -> None:
        """Record a new connection if `error` is None, and otherwise a disconnection."""
        with self._condition:
            self.connection_count += not error
            self.is_connected, self._error = not error, error
            self._condition.notify_all()

    def _on_connect(self, _client: Any, _data: Any, _flags: Any, code: ReasonCode, _: Any) -> None:
        self._set_state(f"the broker rejected the connection: {code}" if code.is_failure else None)

    def _on_connect_fail(self, _client: Any, _data: Any) -> None:
        error = sys.exception()  # Paho calls this while it handles the error.
        if isinstance(error, ssl.SSLCertVerificationError):
            self._set_state(
                f"the broker's certificate is not trusted: {error.verify_message}; see ca_file"
            )
        elif isinstance(error, ssl.SSLError):
            self._set_state("TLS failed")
        else:
            self._set_state("the broker cannot be reached")

    def _on_disconnect(self, *_: Any) -> None:
        self._set_state(self._error or "the broker closed the connection")

    def _on_publish(self, _client: Any, _data: Any, mid: int, code: ReasonCode, _: Any) -> None:
        with self._condition:
            self._acknowledgements[mid] = code
            self._condition.notify_all()


def format_rejection(topic: str, code: ReasonCode) -> str:
    return f"the broker rejected a message on {topic}: {code}"


def _create_client(settings: MqttSettings, client_id: str) -> Client:
    url = urlsplit(settings.mqtt.get_secret_value())
    client = Client(
        CallbackAPIVersion.VERSION2, client_id, protocol=_PROTOCOL_VERSIONS[settings.version]
    )
    client.reconnect_delay_set(1, 10)
    if username := settings.username or unquote(url.username or ""):
        password = settings.password.get_secret_value() if settings.password else None
        client.username_pw_set(username, password or unquote(url.password or "") or None)
    if url.scheme == "mqtts":
        try:
            context = ssl.create_default_context(cafile=settings.ca_file)
            if settings.cert_file:
                context.load_cert_chain(settings.cert_file, settings.key_file, password="")
        except OSError as error:
            raise SettingsError(
                f"The certificate files of {settings.label} must be readable PEM, "
                f"and the key not encrypted: {error.strerror}"
            ) from error
        client.tls_set_context(context)
    port = url.port or (8883 if url.scheme == "mqtts" else 1883)
    client.connect_async(url.hostname or "", port, _KEEPALIVE_SECONDS)
    return client
