"""The MQTT topics, and the discovery messages for Home Assistant."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict
from urllib.parse import quote

from affray.service.alerts.senders.base import CameraState
from affray.service.settings.alert_targets import MqttSettings

# Each binary sensor's name, its device class, and the condition under which it is on.
_SENSORS = {
    "fight": ("Fight", "safety", "value_json.incident"),
    "online": ("Online", "connectivity", "value_json.online"),
    "fault": ("Fault", "problem", "value_json.fault"),
}
_FIGHT_AVAILABILITY_TEMPLATE = (
    "{{ 'online' if value_json.incident or "
    "(value_json.online and value_json.fault in (none, 'main_stream')) else 'offline' }}"
)
"""A camera whose video is not analysed must appear as unavailable, and not as safe."""


class MqttTopics:
    def __init__(self, settings: MqttSettings, namespace: str) -> None:
        """`namespace` separates the retained topics of hosts that share `settings.topic`."""
        self._settings = settings
        self.prefix = f"{settings.topic}/hosts/{namespace}" if namespace else settings.topic
        self.status, self.owner = f"{self.prefix}/status", f"{self.prefix}/owner"
        self._node_id = f"affray_{_compute_id(self.prefix)}"
        self._discovery_prefix = f"{settings.discovery_topic}/binary_sensor/{self._node_id}"
        self.retained_patterns = [f"{self.prefix}/+/state", f"{self._discovery_prefix}/+/config"]
        """Topic filters that match exactly the topics of `build_retained_messages`."""

    def get_event_topic(self, camera: str) -> str:
        return f"{self._settings.topic}/{_encode_topic_level(camera)}/event"

    def get_state_topic(self, camera: str) -> str:
        return f"{self.prefix}/{_encode_topic_level(camera)}/state"

    def build_retained_messages(self, cameras: Mapping[str, CameraState]) -> dict[str, str]:
        """Return the payload for each state and discovery topic of `cameras`."""
        messages: dict[str, str] = {}
        for camera, state in cameras.items():
            if self._settings.home_assistant:
                messages |= self._build_discovery_messages(camera)
            messages[self.get_state_topic(camera)] = json.dumps(asdict(state))
        return messages

    def _build_discovery_messages(self, camera: str) -> dict[str, str]:
        camera_id, state_topic = _compute_id(camera), self.get_state_topic(camera)
        messages = {}
        for key, (name, device_class, condition) in _SENSORS.items():
            availability = [{"topic": self.status}]
            if key == "fight":
                availability.append(
                    {"topic": state_topic, "value_template": _FIGHT_AVAILABILITY_TEMPLATE}
                )
            config = {
                "name": name,
                "unique_id": f"{self._node_id}_{camera_id}_{key}",
                "device_class": device_class,
                "state_topic": state_topic,
                "value_template": f"{{{{ 'ON' if {condition} else 'OFF' }}}}",
                "availability": availability,
                "availability_mode": "all",
                "device": {
                    "identifiers": [f"{self._node_id}_{camera_id}"],
                    "name": camera,
                    "manufacturer": "Affray",
                },
                "origin": {"name": "Affray"},
            }
            messages[f"{self._discovery_prefix}/{camera_id}_{key}/config"] = json.dumps(config)
        return messages


def _encode_topic_level(name: str) -> str:
    """Percent-encode `name`, so that it is a single topic level and never a wildcard."""
    return quote(name, safe="")


def _compute_id(name: str) -> str:
    """Hash `name`, because Home Assistant allows only letters, digits, `_` and `-` in ids."""
    return hashlib.sha256(name.encode()).hexdigest()[:12]
