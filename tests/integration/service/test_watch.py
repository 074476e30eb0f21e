"""`affray watch` through faults and reloads, with real servers."""

import io
import resource
import signal
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler

import pytest
from PIL import Image

from affray.video.decoding.probe import probe_video
from tests.support.cameras import generate_room_frames
from tests.support.servers import (
    HttpServer,
    MediaMtx,
    Mosquitto,
    MqttSubscriber,
    RtspPublisher,
    find_free_port,
    wait_until,
)
from tests.support.service import ServiceProcess

pytestmark = pytest.mark.servers


def test_watch_sigkill_preserves_incidents_and_pending_events(
    start_server, receiver, motion_model, fight_video, run_cli_process, tmp_path
):
    receiver.get_status = lambda event: 503
    broker = start_server(Mosquitto(tmp_path))
    subscriber = start_server(MqttSubscriber(broker.port))
    alerts = [{"webhook": receiver.url}, {"mqtt": f"mqtt://127.0.0.1:{broker.port}"}]
    server = start_server(MediaMtx(tmp_path))
    publisher = start_server(RtspPublisher(server, "a", fight_video))
    cameras = {"a": server.get_camera_settings("a")}
    service = start_server(
        ServiceProcess(tmp_path, model=motion_model, cameras=cameras, alerts=alerts)
    )
    second_result = run_cli_process("watch", service.path)
    assert second_result.returncode == 2 and "Another `affray watch`" in second_result.stderr
    wait_until(lambda: receiver.posts and subscriber.get_last_payload("affray/status") == b"online")
    wait_until(lambda: service.query_rows("SELECT 1 FROM incidents WHERE ended_by IS NULL"))
    service.stop(signal.SIGKILL)
    wait_until(lambda: subscriber.get_last_payload("affray/status") == b"offline")

    publisher.stop()
    receiver.get_status = lambda event: 200
    service.start()
    wait_until(
        lambda: any(event["ended_by"] == "crash" for event in receiver.list_events("incident.end"))
    )
    assert receiver.accepted_events[0]["event_id"] == receiver.posts[0][0]["webhook-id"]
    wait_until(lambda: not service.query_rows("SELECT 1 FROM incidents WHERE media_bytes IS NULL"))
    assert not service.query_rows(
        "SELECT 1 FROM incidents WHERE ended_by IS NULL OR picture IS NULL"
    )


def test_watch_server_outage_with_unwritable_database_loses_no_event(
    start_server, receiver, motion_model, fight_video, tmp_path
):
    server = start_server(MediaMtx(tmp_path))
    start_server(RtspPublisher(server, "a", fight_video))
    cameras = {"a": server.get_camera_settings("a") | {"offline_after": 3}}
    alerts = [{"webhook": receiver.url}]
    service = start_server(
        ServiceProcess(tmp_path, model=motion_model, cameras=cameras, alerts=alerts)
    )
    wait_until(lambda: receiver.list_events("incident.start"))
    # The file size limit is above the size of the log, and below that of the database.
    original_limits = resource.prlimit(service.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(service.process.pid, resource.RLIMIT_FSIZE, (16_000, original_limits[1]))
    server.stop()
    wait_until(
        lambda: (
            "from memory" in service.log
            and receiver.accepted_events[-1]["event"] == "camera.offline"
        )
    )
    assert receiver.list_events("incident.end")[-1]["ended_by"] == "camera"
    assert not service.get("/healthz").json()["storage_ok"]
    earlier_event_count = len(receiver.accepted_events)
    server.start()
    wait_until(
        lambda: (
            {"camera.online", "incident.start"}
            <= {event["event"] for event in receiver.accepted_events[earlier_event_count:]}
        )
    )

    resource.prlimit(service.process.pid, resource.RLIMIT_FSIZE, original_limits)
    wait_until(lambda: "written again" in service.log)
    assert service.stop() == 0
    stored_ids = {row["id"] for row in service.query_rows("SELECT id FROM events")}
    assert stored_ids >= {event["event_id"] for event in receiver.accepted_events}
    assert not service.query_rows("SELECT 1 FROM incidents WHERE ended_by IS NULL")


def test_watch_reload_applies_valid_settings_and_rejects_invalid(
    start_server, receiver, motion_model, fight_video, tmp_path
):
    camera = {"url": str(fight_video), "loop": True}
    service = start_server(ServiceProcess(tmp_path, model=motion_model, cameras={"a": camera}))
    for invalid_settings in (
        {"cameras": {"a": {"ulr": "x"}}},
        {"model": "nowhere"},
        {"data_dir": "other"},
    ):
        valid_settings, service.settings = service.settings, service.settings | invalid_settings
        service.write_settings()
        service.reload()
        service.settings = valid_settings
    assert (
        service.log.count("previous settings stay active") == 3
        and "did you mean url" in service.log
    )
    assert wait_until(lambda: service.get_metric("affray_camera_incidents_total", camera="a"))

    service.settings |= {"cameras": {"a": camera, "b": camera}, "alerts": {"webhook": receiver.url}}
    service.write_settings()
    service.reload()
    wait_until(lambda: receiver.list_events("incident.start", "b"))
    assert service.log.count("a: h264") == 1

    service.settings |= {"cameras": {"b": camera | {"threshold": 0}}, "model": "default"}
    service.write_settings()
    service.reload()
    wait_until(
        lambda: [
            event
            for event in receiver.list_events("incident.start", "b")
            if event["model"] != "motion"
        ]
    )
    assert {sample.labels.get("camera") for sample in service.get_samples()} == {"b", None}


class MjpegHandler(BaseHTTPRequestHandler):
    """Serves /RATE/CONTENT, without timestamps, as real MJPEG cameras do."""

    def do_GET(self):
        _, rate, content = self.path.split("/")
        self.send_response(200)
        self.send_header("content-type", "multipart/x-mixed-replace; boundary=edge")
        self.end_headers()
        frames = generate_room_frames(999, (0, 999 * (content == "fight")), noise=0)
        with suppress(OSError):
            for frame in frames:
                Image.fromarray(frame * (content != "dark")).save(file := io.BytesIO(), "JPEG")
                header = (
                    f"--edge\r\ncontent-type: image/jpeg\r\ncontent-length: {file.tell()}\r\n\r\n"
                )
                self.wfile.write(header.encode() + file.getvalue() + b"\r\n")
                time.sleep(1 / int(rate))

    def log_message(self, *_):
        pass


def test_watch_mjpeg_and_hls_cameras_raise_incidents_or_faults(
    start_server, receiver, motion_model, fight_video, tmp_path
):
    http_server, server = (
        start_server(HttpServer(MjpegHandler)),
        start_server(MediaMtx(tmp_path, hls=True)),
    )
    start_server(RtspPublisher(server, "a", fight_video))
    paths = {"mjpeg": "10/fight", "too_slow": "2/fight", "covered": "10/dark", "frozen": "10/still"}
    cameras = {name: f"{http_server.url}/{path}" for name, path in paths.items()}
    cameras["hls"] = server.get_camera_settings("a") | {
        "url": f"http://127.0.0.1:{server.hls_port}/a/index.m3u8"
    }
    settings = {"defaults": {"fault_after": 3}, "alerts": [{"webhook": receiver.url}]}
    service = start_server(
        ServiceProcess(tmp_path, model=motion_model, cameras=cameras, **settings)
    )
    expected_faults = {(name, name) for name in ("too_slow", "covered", "frozen")}
    wait_until(
        lambda: (
            expected_faults
            <= {
                (event["camera"], event["reason"]) for event in receiver.list_events("camera.fault")
            }
        )
    )
    wait_until(
        lambda: (
            {event["camera"] for event in receiver.list_events("incident.start")}
            == {"mjpeg", "hls"}
        )
    )
    assert service.stop() == 0
    for row in service.query_rows("SELECT clip FROM incidents"):
        assert probe_video(service.data_path / "incidents" / row["clip"]).times


def test_watch_check_reports_each_camera_and_target(
    start_server, receiver, fight_video, run_cli_process, tmp_path
):
    server, broker = start_server(MediaMtx(tmp_path)), start_server(Mosquitto(tmp_path))
    publisher = start_server(RtspPublisher(server, "a", fight_video))
    wait_until(lambda: publisher.loop_start_times)
    cameras = {
        "good": server.get_camera_settings("a"),
        "locked": server.get_camera_settings("a") | {"password": "S3cr-wrong"},
        "lost": server.get_camera_settings("b"),
        "dead": f"rtsp://127.0.0.1:{find_free_port()}/S3cr",
    }
    alerts = [
        {"webhook": receiver.url},
        {"webhook": f"http://127.0.0.1:{find_free_port()}/S3cr"},
        {"mqtt": f"mqtt://127.0.0.1:{broker.port}"},
    ]
    result = run_cli_process(
        "watch", ServiceProcess(tmp_path, cameras=cameras, alerts=alerts).path, "--check"
    )
    lines = [(line.split()[0], line.rpartition(": ")[2]) for line in result.stdout.splitlines()]
    assert lines[2:] == [
        ("ok", "none, so the detector decides alone"),
        ("FAILED", "connection refused"),
        ("ok", "h264 at 224x128, 15 frames a second"),
        ("FAILED", "it rejected the user name or password"),
        ("FAILED", "there is no stream at that path"),
        ("ok", "it accepted a test event"),
        ("FAILED", "the server cannot be reached"),
        ("ok", "it accepted a test event"),
    ]
    assert result.returncode == 1 and "S3cr" not in result.stdout + result.stderr
    assert (
        run_cli_process("watch", fight_video, "--webhook", receiver.url, "--check").returncode == 0
    )
    assert len(receiver.list_events("test")) == 2
