"""Inject faults around a running `affray watch`, and check that no incident or alert is lost.

python -m benchmarks.watch_faults DATA --work WORK [--runs kills outages password]

The `disk` run fills the file system at --small-disk, so use a dedicated one.
"""

import random
import shutil
import signal
import sys
import tempfile
import time
from argparse import Namespace
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import quote

from affray.errors import VideoError
from affray.video.decoding.probe import probe_video
from benchmarks.cameras import CameraFootage, create_argument_parser
from tests.support.servers import (
    PASSWORD,
    MediaMtx,
    Mosquitto,
    MqttSubscriber,
    RtspPublisher,
    WebhookReceiver,
    wait_until,
)
from tests.support.service import ServiceProcess

ROUTES = ["/healthz", "/metrics", "/api/incidents", "/"]

Counts = dict[str, int]
"""A scenario's results. It fails if a count whose key starts with "error" is not zero."""


class Deployment:
    """A camera for each of `videos`, a webhook, an MQTT broker, and a service not yet started."""

    def __init__(self, stack: ExitStack, videos: list[Path], work_directory: Path, **settings):
        directory = Path(tempfile.mkdtemp(prefix="run-", dir=work_directory))
        self.rtsp_server = stack.enter_context(MediaMtx(directory))
        self.broker = stack.enter_context(Mosquitto(directory))
        self.subscriber = stack.enter_context(MqttSubscriber(self.broker.port))
        self.receiver = stack.enter_context(WebhookReceiver())
        cameras = {}
        for index, video in enumerate(videos):
            name = f"camera{index}"
            stack.enter_context(RtspPublisher(self.rtsp_server, name, video))
            cameras[name] = self.rtsp_server.get_camera_settings(name)
        alerts = [{"webhook": self.receiver.url}, {"mqtt": f"mqtt://127.0.0.1:{self.broker.port}"}]
        self.service = ServiceProcess(directory, cameras=cameras, alerts=alerts, **settings)

    def wait_for_alert(self) -> None:
        alert_count = len(self.receiver.list_events("incident.start"))
        wait_until(lambda: len(self.receiver.list_events("incident.start")) > alert_count)

    def wait_until_healthy(self) -> None:
        wait_until(lambda: self.service.get("/healthz").json()["status"] == "ok")

    def query_ids(self, table: str, condition: str = "TRUE") -> set[str]:
        rows = self.service.query_rows(f"SELECT id FROM {table} WHERE {condition}")
        return {row["id"] for row in rows}

    def query_open_incident_ids(self) -> set[str]:
        return self.query_ids("incidents", "ended_by IS NULL")

    def is_playable(self, clip_name: str | None) -> bool:
        directory = self.service.data_path / "incidents"
        with suppress(VideoError):
            return bool(clip_name and probe_video(directory / clip_name).times)
        return False

    def check_deliveries(self) -> Counts:
        """Stop the service, and compare its stored events with those that the targets received."""
        wait_until(lambda: not self.service.get_metric("affray_alerts_pending"))
        exit_code = self.service.stop()
        time.sleep(3)  # MQTT messages may still be in transit to the subscriber.
        incident_ids, stored_ids = self.query_ids("incidents"), self.query_ids("events")
        expected_keys = {
            (incident_id, kind)
            for incident_id in incident_ids
            for kind in ("incident.start", "incident.end")
        }
        counts = {
            "incidents": len(incident_ids),
            "events": len(stored_ids),
            "error: exit code": exit_code,
            "error: incidents left open": len(self.query_open_incident_ids()),
        }
        for target, events in (
            ("webhook", self.receiver.accepted_events),
            ("MQTT", self.subscriber.list_events()),
        ):
            received_ids = {event["event_id"] for event in events}
            received_keys = {(event.get("incident_id"), event["event"]) for event in events}
            lost_count = len(stored_ids - received_ids) + len(expected_keys - received_keys)
            counts[f"error: not delivered to {target}"] = lost_count
            counts[f"error: delivered to {target} but not stored"] = len(received_ids - stored_ids)
            counts[f"duplicates delivered to {target}"] = len(events) - len(received_ids)
        return counts


def run_kill_scenario(deployment: Deployment, arguments: Namespace) -> Counts:
    service, rng = deployment.service, random.Random(arguments.seed)
    known_ids: set[str] = set()
    interrupted_ids: set[str] = set()
    counts = {"kills during an incident": 0, "error: corrupt database": 0, "error: lost rows": 0}
    for index in range(arguments.kills):
        service.launch()
        # Odd kills follow an alert closely. Even kills occur at any time, including start-up.
        if index % 2:
            deployment.wait_for_alert()
        time.sleep(rng.uniform(0, 3) ** 2 / 3 if index % 2 else rng.uniform(0, 12))
        service.stop(signal.SIGKILL)
        has_database = (service.data_path / "affray.db").exists()
        if has_database and service.query_rows("SELECT 1 FROM sqlite_master"):
            integrity = service.query_rows("PRAGMA integrity_check")
            counts["error: corrupt database"] += integrity != [{"integrity_check": "ok"}]
            stored_ids = deployment.query_ids("incidents")
            open_ids = deployment.query_open_incident_ids()
            counts["error: lost rows"] += len(known_ids - stored_ids)
            counts["kills during an incident"] += bool(open_ids - interrupted_ids)
            known_ids |= stored_ids
            interrupted_ids |= open_ids
    with service:
        wait_until(lambda: not interrupted_ids & deployment.query_open_incident_ids())
        counts |= deployment.check_deliveries()
    rows = service.query_rows("SELECT clip FROM incidents WHERE ended_by = 'crash'")
    playable_count = sum(deployment.is_playable(row["clip"]) for row in rows)
    return counts | {"closed at a restart": len(rows), "of those, playable": playable_count}


def run_outage_scenario(deployment: Deployment, arguments: Namespace) -> Counts:
    receiver = deployment.receiver
    with deployment.service:
        for server in (deployment.rtsp_server, deployment.broker, receiver):
            deployment.wait_for_alert()
            server.stop()
            time.sleep(arguments.outage)
            server.start()
            deployment.wait_until_healthy()
        deployment.wait_for_alert()
        counts = deployment.check_deliveries()
    for kind in ("camera.offline", "camera.online"):
        counts[kind] = len(receiver.list_events(kind))
    counts["error: never reconnected"] = counts["camera.offline"] - counts["camera.online"]
    max_delay = max(event["late_by"] for event in receiver.accepted_events)
    return counts | {"maximum delivery delay, s": round(max_delay)}


def run_full_disk_scenario(deployment: Deployment, arguments: Namespace) -> Counts:
    service, receiver = deployment.service, deployment.receiver
    filler_path = arguments.small_disk / "filler"
    with service:
        deployment.wait_for_alert()
        initial_count, deadline = len(receiver.accepted_events), time.monotonic() + arguments.outage
        with filler_path.open("wb", buffering=0) as file:
            while time.monotonic() < deadline:  # This also consumes any space that is freed.
                try:
                    file.write(bytes(4096))
                except OSError:
                    time.sleep(0.2)
        alert_count = len(receiver.accepted_events) - initial_count
        counts = {
            "alerts while the disk was full": alert_count,
            "database failures": service.log.count("from memory"),
            "error: no alert while the disk was full": int(not alert_count),
        }
        filler_path.unlink()
        deployment.wait_until_healthy()
        deployment.wait_for_alert()
        counts |= deployment.check_deliveries()
    (row,) = service.query_rows("SELECT clip FROM incidents ORDER BY started_at DESC LIMIT 1")
    counts["error: no clip after recovery"] = int(not deployment.is_playable(row["clip"]))
    shutil.rmtree(service.data_path)
    return counts


def run_password_scenario(deployment: Deployment, _arguments: Namespace) -> Counts:
    """Search every output for the camera password, after each kind of connection failure."""
    service, server, receiver = deployment.service, deployment.rtsp_server, deployment.receiver
    valid_camera, encoded_password = server.get_camera_settings("camera0"), quote(PASSWORD, safe="")
    service.settings["cameras"] |= {
        "wrong login": valid_camera | {"username": "nobody"},
        "wrong path": server.get_camera_settings(f"nothing?password={encoded_password}"),
        "in the URL": {"url": valid_camera["url"].replace("://", f"://viewer:{encoded_password}@")},
        "not video": valid_camera | {"url": receiver.url},
    }
    service.write_settings()
    with service:
        deployment.wait_for_alert()
        server.process.send_signal(signal.SIGSTOP)
        wait_until(lambda: receiver.list_events("camera.offline", "camera0"))
        server.stop()
        server.start()
        deployment.wait_for_alert()
        service.path.write_text(f"cameras:\n  a: {{url: x, password: {PASSWORD}: [}}")
        service.reload()
        responses = [service.get(route, token=token) for route in ROUTES for token in (False, True)]
        counts = deployment.check_deliveries()
    data_files = filter(Path.is_file, service.data_path.rglob("*"))
    outputs = {
        "the log": [service.log.encode()],
        "pages and metrics": [response.content for response in responses],
        "alerts": [repr(receiver.posts).encode(), repr(deployment.subscriber.messages).encode()],
        "the data directory": [path.read_bytes() for path in data_files],
    }
    for name, contents in outputs.items():
        counts[f"bytes searched in {name}"] = sum(map(len, contents))
        # The password's first four characters are the same in URL and JSON encoding.
        counts[f"error: found in {name}"] = sum(b"S3cr" in content for content in contents)
    return counts


SCENARIOS = {
    "kills": run_kill_scenario,
    "outages": run_outage_scenario,
    "disk": run_full_disk_scenario,
    "password": run_password_scenario,
}


def main() -> None:
    parser = create_argument_parser(__doc__)
    default_scenarios = ["kills", "outages", "password"]
    parser.add_argument("--runs", nargs="+", choices=SCENARIOS, default=default_scenarios)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--outage", type=float, default=60, help="seconds")
    parser.add_argument("--small-disk", type=Path, help="a file system of under 1 GB")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    small_disk = arguments.small_disk
    if "disk" in arguments.runs and not (small_disk and shutil.disk_usage(small_disk).total < 1e9):
        parser.error("the disk run requires --small-disk, on a file system of under 1 GB")
    footage = CameraFootage(arguments.data, arguments.work)
    videos = list(map(footage.build_calm_then_fight, footage.list_high_confidence_fights()[:2]))
    has_failed = False
    for name in arguments.runs:
        with ExitStack() as stack:
            settings = {"data_dir": small_disk / "data"} if name == "disk" else {}
            deployment = Deployment(stack, videos, arguments.work, **settings)
            counts = SCENARIOS[name](deployment, arguments)
        has_errors = any(count for title, count in counts.items() if title.startswith("error"))
        print(f"{name}: {'FAILED' if has_errors else 'passed'}")
        print(*(f"  {title}: {count}" for title, count in counts.items()), sep="\n", flush=True)
        has_failed |= has_errors
    sys.exit(has_failed)


if __name__ == "__main__":
    main()
