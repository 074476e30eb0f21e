"""Events, states, discovery, TLS and several hosts, against Mosquitto on loopback."""

import json
import shutil
import socket
from contextlib import closing

import pytest
import trustme
from jinja2 import Template

from affray.service.alerts.senders import mqtt
from affray.service.alerts.senders.base import CameraState, DeliveryError
from affray.service.alerts.senders.registry import create_sender
from affray.service.events import Event
from affray.service.settings.alert_targets import MqttSettings
from affray.service.storage.data_directory import DataDirectory
from tests.support.alerts import UNSAFE_CAMERA_NAME, make_event
from tests.support.servers import Mosquitto, MqttSubscriber, wait_until

pytestmark = pytest.mark.servers

ONLINE = CameraState(online=True, fault=None, incident=False)
UNSAFE_CAMERA_TOPIC = "affray/..%2FT%C3%BCr%20%231%2F%2B%20%3Cb%3E%22%7Bx%7D%22"


@pytest.fixture(autouse=True)
def shorten_claim_period(monkeypatch):
    monkeypatch.setattr(mqtt, "_CLAIM_PERIOD_SECONDS", 0.5)


class MqttSite:
    """A broker, a subscriber to all its topics, and the hosts that are running."""

    def __init__(self, start_server, directory, *broker_settings):
        self._start_server, self._directory, self.hosts = start_server, directory, {}
        broker = start_server(Mosquitto(directory, *broker_settings))
        self.subscriber = start_server(MqttSubscriber(broker.port))
        self.target = MqttSettings(mqtt=f"mqtt://127.0.0.1:{broker.port}")

    def start_host(self, name, camera):
        data_directory = DataDirectory(self._directory / name)
        data_directory.create_layout()
        sender = self._start_server(closing(create_sender(self.target, data_directory)))
        self.hosts[sender] = {camera: ONLINE}
        return sender

    def stop_host(self, sender):
        del self.hosts[sender]
        sender.close()
        self.wait_for_hosts()

    def publish_until(self, condition):
        def publish_and_check():
            for sender, cameras in self.hosts.items():
                sender.publish_camera_states(cameras)
            return condition()

        wait_until(publish_and_check, 30)

    def wait_for_hosts(self):
        self.publish_until(lambda: len(self.list_topics("/status", b"online")) == len(self.hosts))

    def list_topics(self, suffix, payload=b""):
        """Return the topics that end in `suffix`, and whose last message contains `payload`."""
        return {
            topic
            for topic, body in dict(self.subscriber.messages).items()
            if topic.endswith(suffix) and body and payload in body
        }


@pytest.mark.parametrize("second_host", ["simultaneous", "later", "restored from a backup"])
def test_mqtt_two_hosts_with_default_settings_keep_their_own_topics(
    second_host, start_server, tmp_path
):
    site = MqttSite(start_server, tmp_path)
    first_sender = site.start_host("first", "camera1")
    if second_host != "simultaneous":
        site.wait_for_hosts()
    if second_host == "restored from a backup":
        shutil.copytree(tmp_path / "first", tmp_path / "second")
    second_sender = site.start_host("second", "camera1")
    site.wait_for_hosts()
    for sender in (first_sender, second_sender):
        sender.send_event(Event("camera.online", "camera1"))
    site.publish_until(lambda: len(site.subscriber.list_events()) == 2)
    assert site.list_topics("/event") == {"affray/camera1/event"}
    assert len(site.list_topics("/state")) == 2
    assert len(sensor_topics := site.list_topics("/config")) == 6
    assert all(body not in (b"", b"offline") for _, body in site.subscriber.messages)
    if second_host != "simultaneous":
        site.stop_host(second_sender)
        assert site.list_topics("/status", b"online") == {"affray/status"}
        site.start_host("second", "camera1")
        site.wait_for_hosts()
        assert site.list_topics("/config") == sensor_topics


@pytest.mark.parametrize(("camera", "expected_count"), [("lobby", 3), ("yard", 6)])
def test_mqtt_new_data_directory_inherits_topics_only_with_same_cameras(
    camera, expected_count, start_server, tmp_path
):
    site = MqttSite(start_server, tmp_path)
    first_sender = site.start_host("first", "lobby")
    site.wait_for_hosts()
    site.stop_host(first_sender)
    site.start_host("second", camera)
    site.wait_for_hosts()
    assert len(site.list_topics("/config")) == expected_count


def test_mqtt_single_host_keeps_released_entity_ids(start_server, tmp_path):
    site = MqttSite(start_server, tmp_path)
    site.start_host("first", "lobby")
    site.wait_for_hosts()
    (topic,) = site.list_topics("_fight/config")
    config = json.loads(site.subscriber.get_last_payload(topic))
    assert (config["unique_id"], config["state_topic"]) == (
        "affray_4caab833b97f_4b5dc076e7b9_fight",
        "affray/lobby/state",
    )


def test_mqtt_late_will_restores_online_status(start_server, tmp_path):
    site = MqttSite(start_server, tmp_path)
    crashed_sender = site.start_host("first", "lobby")
    site.wait_for_hosts()
    del site.hosts[crashed_sender]
    site.start_host("first", "lobby")
    site.publish_until(lambda: site.subscriber.messages.count(("affray/status", b"online")) == 2)
    crashed_sender.close()
    site.publish_until(lambda: site.subscriber.messages.count(("affray/status", b"online")) == 3)
    assert site.subscriber.get_last_payload("affray/status") == b"online"


@pytest.mark.parametrize("denied_topic", ["affray/status", "affray/+/state", "homeassistant/#"])
def test_mqtt_denied_topic_fails_check_and_is_reported(
    denied_topic, start_server, tmp_path, data_directory
):
    (tmp_path / "acl").write_text(f"topic readwrite #\ntopic deny {denied_topic}\n")
    site = MqttSite(start_server, tmp_path, f"acl_file {tmp_path}/acl")
    test_sender = start_server(closing(create_sender(site.target, data_directory)))
    with pytest.raises(DeliveryError, match="Not authorized"):
        test_sender.send_test(Event("test", "test"))
    sender = site.start_host("first", "lobby")
    site.publish_until(lambda: sender.state_error)
    assert denied_topic.split("/")[0] in sender.state_error
    sender.send_event(Event("camera.online", "lobby"))


def test_mqtt_check_beside_running_host_changes_no_state(start_server, tmp_path):
    site = MqttSite(start_server, tmp_path)
    site.start_host("first", "test")
    site.wait_for_hosts()
    with closing(create_sender(site.target, DataDirectory(tmp_path / "first"))) as test_sender:
        test_sender.send_test(Event("test", "test"))
    site.publish_until(lambda: site.subscriber.messages.count(("affray/status", b"online")) == 2)
    assert len(site.list_topics("/config")) == 3
    assert site.list_topics("/state") == {"affray/test/state"}


def test_send_test_lost_connection_publishes_no_will(start_server, tmp_path, data_directory):
    site = MqttSite(start_server, tmp_path)
    with closing(create_sender(site.target, data_directory)) as test_sender:
        test_sender.send_test(Event("test", "test"))
        test_sender._broker.client.socket().shutdown(socket.SHUT_RDWR)
        wait_until(lambda: test_sender._broker.connection_count == 2)
        test_sender.send_event(Event("test", "test"))
    wait_until(lambda: len(site.subscriber.list_events()) == 2)
    assert ("affray/status", b"offline") not in site.subscriber.messages


@pytest.mark.parametrize("version", ["5", "3.1.1"])
def test_mqtt_each_protocol_version_publishes_events_states_and_discovery(
    version, start_server, data_directory, tmp_path
):
    broker = start_server(Mosquitto(tmp_path))
    subscriber = start_server(MqttSubscriber(broker.port))
    target = MqttSettings(mqtt=f"mqtt://127.0.0.1:{broker.port}", version=version)
    camera, state_topic = UNSAFE_CAMERA_NAME, f"{UNSAFE_CAMERA_TOPIC}/state"

    def list_sensors():
        payloads = dict(subscriber.messages)
        return [json.loads(body) for topic, body in payloads.items() if "config" in topic and body]

    def get_status():
        return subscriber.get_last_payload("affray/status")

    with closing(create_sender(target, data_directory)) as sender:
        sender.send_event(event := make_event(camera=camera))
        cameras = {camera: ONLINE, "removed": ONLINE}
        wait_until(lambda: sender.publish_camera_states(cameras) or get_status() == b"online")
    wait_until(lambda: get_status() == b"offline")
    event_payload = json.loads(subscriber.get_last_payload(f"{UNSAFE_CAMERA_TOPIC}/event"))
    assert event_payload["event_id"] == event.id
    assert len({sensor["unique_id"] for sensor in list_sensors()}) == 6

    with closing(create_sender(target, data_directory)) as sender:
        cameras = {camera: ONLINE}
        wait_until(lambda: sender.publish_camera_states(cameras) or len(list_sensors()) == 3)
    assert subscriber.get_last_payload("affray/removed/state") == b""
    state = json.loads(subscriber.get_last_payload(state_topic))
    sensor_values = {
        sensor["name"]: Template(sensor["value_template"]).render(value_json=state)
        for sensor in list_sensors()
        if (sensor["state_topic"], sensor["device"]["name"]) == (state_topic, camera)
    }
    assert sensor_values == {"Fight": "OFF", "Online": "ON", "Fault": "OFF"}


def test_mqtt_tls_untrusted_certificate_or_denied_topic_fails(
    start_server, data_directory, tmp_path
):
    authority, ca_path, server_path = trustme.CA(), tmp_path / "ca.pem", tmp_path / "server.pem"
    authority.cert_pem.write_to_path(ca_path)
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(server_path)
    (tmp_path / "acl").write_text("topic readwrite affray/#\n")
    lines = [f"certfile {server_path}", f"keyfile {server_path}", f"acl_file {tmp_path}/acl"]
    url = f"mqtts://127.0.0.1:{start_server(Mosquitto(tmp_path, *lines)).port}"

    def send_event(**settings):
        with closing(create_sender(MqttSettings(mqtt=url, **settings), data_directory)) as sender:
            sender.send_event(make_event())

    send_event(ca_file=ca_path)
    with pytest.raises(DeliveryError, match="certificate is not trusted"):
        send_event()
    with pytest.raises(DeliveryError, match="Not authorized"):
        send_event(ca_file=ca_path, topic="forbidden")
