"""One run of `affray watch`, from a fight on an RTSP camera to its alerts and its clip."""

import sys
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from affray.video.decoding.probe import probe_video
from tests.support.cameras import write_room_video
from tests.support.servers import (
    MediaMtx,
    Mosquitto,
    MqttSubscriber,
    RtspPublisher,
    WebhookReceiver,
    wait_until,
)
from tests.support.service import ServiceProcess

pytestmark = pytest.mark.servers

CAMERA_NAME = '../Tür "1" #+'
PROTECTED_ROUTES = ["/api/incidents", "/metrics", "/api/anything", "/docs", "/healthz/../metrics"]

# It records Python's connections, and hides the train extra. FFmpeg's connections are not seen.
AUDITED_SCRIPT = """
import sys

def record_connection(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo"):
        if "socketpair" in sys._getframe(1).f_code.co_name:  # Paho wakes its own thread with one.
            return
        with open("connections", "a") as file:
            print(*(arguments if "addr" in event else arguments[1])[:2], file=file)

sys.addaudithook(record_connection)
sys.modules.update(dict.fromkeys(["torch", "timm", "sklearn", "onnx"]))

from affray.cli.main import main
try:
    main()
finally:
    assert not [name for name in sys.modules if name.startswith("openvino_telemetry")]
"""


@pytest.fixture(scope="module")
def finished_run(motion_model, tmp_path_factory):
    """Run the service until one incident has ended, and return what was observed."""
    directory = tmp_path_factory.mktemp("run")
    with ExitStack() as stack:
        start_server = stack.enter_context
        receiver, server = start_server(WebhookReceiver()), start_server(MediaMtx(directory))
        broker = start_server(Mosquitto(directory))
        subscriber = start_server(MqttSubscriber(broker.port))
        for path, size in (("small", (224, 128)), ("main", (448, 256))):
            video_path = directory / f"{path}.mp4"
            write_room_video(video_path, 15, (9, 12), size=size, options={"bf": "2"})
            start_server(RtspPublisher(server, path, video_path))
        camera = server.get_camera_settings("small")
        service = ServiceProcess(
            directory,
            [sys.executable, "-c", AUDITED_SCRIPT],
            model=motion_model,
            cameras={
                CAMERA_NAME: camera | {"main_url": server.get_camera_settings("main")["url"]},
                "locked": camera | {"username": "nobody"},
            },
            alerts=[{"webhook": receiver.url}, {"mqtt": f"mqtt://127.0.0.1:{broker.port}"}],
            heartbeat=receiver.url,
        )
        start_server(service)
        query = "SELECT * FROM incidents WHERE ended_by = 'calm' AND media_bytes"
        row = wait_until(lambda: service.query_rows(query))[0]
        wait_until(lambda: receiver.list_events("incident.end"))
        wait_until(lambda: len(subscriber.list_events()) >= 3)
        routes = ["/healthz", *PROTECTED_ROUTES]
        return SimpleNamespace(
            row=row,
            service=service,
            receiver=receiver,
            subscriber=subscriber,
            broker=broker,
            reconnect_count=service.get_metric("affray_camera_reconnects_total", camera="locked"),
            lag_count=service.get_metric("affray_camera_lag_seconds_count", camera=CAMERA_NAME),
            anonymous={route: service.get(route, token=False) for route in routes},
            authenticated={route: service.get(route) for route in routes[:3]},
            exit_status=service.stop(),
        )


def test_watch_fight_alerts_every_target(finished_run):
    receiver, incident_id = finished_run.receiver, finished_run.row["id"]
    event = next(
        item for item in receiver.accepted_events if item.get("incident_id") == incident_id
    )
    assert (event["event"], event["camera"]) == ("incident.start", CAMERA_NAME)
    assert event["event_id"] in {item["event_id"] for item in finished_run.subscriber.list_events()}
    assert event["time"].endswith("Z") and receiver.heartbeat_count


def test_watch_fight_is_listed_with_decodable_clip(finished_run):
    probe = probe_video(finished_run.service.data_path / "incidents" / finished_run.row["clip"])
    assert probe.problems == [] and len(probe.times) > 60
    listed = finished_run.authenticated["/api/incidents"].json()
    assert finished_run.row["id"] in [incident["id"] for incident in listed]
    assert finished_run.lag_count > 0


def test_watch_rejected_login_is_reported_and_not_retried_at_once(finished_run):
    (event,) = finished_run.receiver.list_events("camera.offline", "locked")
    assert event["reason"] == "login"
    assert finished_run.reconnect_count == 0
    assert finished_run.anonymous["/healthz"].json()["status"] == "degraded"


def test_watch_anonymous_request_gets_401(finished_run):
    assert {finished_run.anonymous[route].status_code for route in PROTECTED_ROUTES} == {401}


def test_watch_sigterm_exits_with_0(finished_run):
    assert finished_run.exit_status == 0, finished_run.service.log


def test_watch_data_is_private_and_password_appears_nowhere(finished_run):
    service = finished_run.service
    files = [path for path in service.data_path.rglob("*") if path.is_file()]
    assert {path.stat().st_mode & 0o077 for path in (service.data_path, *files)} == {0}
    pages = [response.content for response in finished_run.authenticated.values()]
    outputs = [service.log, pages, finished_run.receiver.posts, finished_run.subscriber.messages]
    for content in (repr(outputs).encode(), *(path.read_bytes() for path in files)):
        assert b"S3cr" not in content


def test_watch_connects_only_to_configured_targets(finished_run):
    expected = {f"127.0.0.1 {item.port}" for item in (finished_run.receiver, finished_run.broker)}
    actual = (finished_run.service.path.parent / "connections").read_text().splitlines()
    assert set(actual) == expected
