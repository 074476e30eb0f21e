"""Reviewing incidents and controlling cameras through the API, against `affray watch`."""

import csv
import io
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from PIL import Image
from sqlalchemy import insert

from affray.service.storage.database import Database
from affray.service.storage.tables import IncidentRow
from affray.video.decoding.probe import probe_video
from tests.support.cameras import write_room_video
from tests.support.servers import WebhookReceiver, wait_until
from tests.support.service import ServiceProcess
from tests.support.storage import make_incident_columns
from tests.support.video import generate_moving_square, write_video

CAMERA_NAME = '=1+1 "a/b" <i>'
CAMERA_QUERY = {"camera": CAMERA_NAME}
HISTORY_END = datetime.now(UTC).replace(microsecond=0) - timedelta(days=2)


@pytest.fixture(scope="module")
def receiver():
    with WebhookReceiver() as receiver:
        yield receiver


@pytest.fixture(scope="module")
def service(motion_model, receiver, tmp_path_factory):
    """The camera plays 3 s with a fight and 3 s without, and then reconnects."""
    directory = tmp_path_factory.mktemp("service")
    video_path = write_room_video(directory / "a.mp4", 6, (0, 3))
    cameras = {CAMERA_NAME: {"url": str(video_path), "loop": True}}
    alerts = [{"webhook": receiver.url}]
    with ServiceProcess(directory, model=motion_model, cameras=cameras, alerts=alerts) as service:
        yield service


@pytest.fixture(scope="module")
def client(service):
    return service.log_in()


@pytest.fixture(scope="module")
def historical_incidents(service):
    """250 incidents of a removed camera, in pairs with equal start times."""
    verdicts = ["false_alarm", "fight", "fight", "fight", None]
    rows = [
        make_incident_columns(
            camera="removed",
            started_at=HISTORY_END - timedelta(minutes=index // 2),
            verdict=verdicts[index % len(verdicts)],
            ended_by="calm",
            media_bytes=0,
        )
        for index in range(250)
    ]
    with (
        closing(Database(service.data_path / "affray.db")) as database,
        database.begin_write() as session,
    ):
        session.execute(insert(IncidentRow), rows)
    return rows


def list_incidents(client, **query):
    return client.get("/api/incidents", params=query).json()


def wait_until_finalized(client, incident_id):
    def get_finalized_incident():
        incident = client.get(f"/api/incidents/{incident_id}").json()
        return incident["media_bytes"] is not None and incident

    return wait_until(get_finalized_incident)


def wait_for_oldest_incident(client):
    incidents = wait_until(lambda: list_incidents(client, **CAMERA_QUERY))
    return wait_until_finalized(client, incidents[-1]["id"])


def list_alerted_ids(receiver):
    return [event.get("incident_id") for event in receiver.accepted_events]


def test_list_incidents_pagination_returns_each_once_newest_first(client, historical_incidents):
    rows, cursor = [], None
    while page := list_incidents(client, camera="removed", limit=33, before=cursor):
        rows += page
        cursor = page[-1]["id"]
    assert sorted(row["id"] for row in rows) == sorted(row["id"] for row in historical_incidents)
    start_times = [row["started_at"] for row in rows]
    assert start_times == sorted(start_times, reverse=True)


def test_list_incidents_filters_by_verdict_and_time(client, historical_incidents):
    for verdict, expected_count in (("false_alarm", 50), ("none", 50), ("fight", 150)):
        rows = list_incidents(client, camera="removed", verdict=verdict, limit=999)
        assert len(rows) == expected_count
    since = (HISTORY_END - timedelta(minutes=10)).isoformat()
    assert len(list_incidents(client, since=since, until=HISTORY_END.isoformat())) == 20


@pytest.mark.parametrize(
    ("key", "value"), [("since", "soon"), ("since", "0001-01-01T00:00+14:00"), ("verdict", "maybe")]
)
def test_list_incidents_invalid_filter_returns_422_with_its_name(client, key, value):
    response = client.get("/api/incidents", params={key: value})
    assert response.status_code == 422 and response.json()["detail"].startswith(f"{key}: ")


def test_statistics_removed_camera_reports_counts_and_rate(client, historical_incidents):
    (row,) = (row for row in client.get("/api/statistics").json() if row["camera"] == "removed")
    assert (row["alerts"], row["false_alarms"], row["false_share"]) == (250, 50, 0.25)
    day_count = (datetime.now(UTC) - HISTORY_END + timedelta(minutes=124)) / timedelta(days=1)
    assert row["alerts_per_day"] == pytest.approx(250 / day_count, rel=0.01)


def test_incident_review_export_and_deletion_are_applied_and_audited(client, service):
    incident = wait_for_oldest_incident(client)
    path, note = f"/api/incidents/{incident['id']}", '@SUM(1), "hm"\nÜ'
    reviewed = client.patch(path, json={"verdict": "fight", "note": note}).json()
    assert reviewed["judged_by"] == "admin"
    response = client.get("/api/incidents.csv", params={"verdict": "fight", **CAMERA_QUERY})
    (row,) = csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline=""))
    assert (row["camera"], row["note"]) == (f"'{CAMERA_NAME}", f"'{note}")
    cleared = client.patch(path, json={"verdict": None, "keep": True}).json()
    assert (cleared["verdict"], cleared["judged_by"], cleared["note"]) == (None, None, note)

    clip_bytes = (service.data_path / "incidents" / incident["clip"]).read_bytes()
    assert client.get(f"{path}/clip", headers={"range": "bytes=4-11"}).content == clip_bytes[4:12]
    assert client.get(f"{path}/download").content == clip_bytes
    assert client.delete(path).status_code == 409
    client.patch(path, json={"keep": False})
    assert client.delete(path).status_code == 204
    assert client.get(path).status_code == 404
    assert not list(service.data_path.rglob(f"{incident['id']}*"))

    entries = client.get("/api/audit").json()
    actions = {entry["action"] for entry in entries if entry["subject"] == incident["id"]}
    assert actions == {"viewed", "judged", "viewed clip", "exported clip", "changed", "deleted"}
    assert "exported list" in {entry["action"] for entry in entries}


def test_report_missed_fight_stores_the_buffer_without_an_alert(client, service, receiver):
    wait_until(lambda: service.get_metric("affray_camera_judged_seconds_total") > 4)
    response = client.post("/api/cameras/missed", params=CAMERA_QUERY)
    incident = wait_until_finalized(client, response.json()["id"])
    assert (incident["origin"], incident["verdict"]) == ("marked", "fight")
    assert incident["scores"] and incident["picture"]
    assert probe_video(service.data_path / "incidents" / incident["clip"]).times[-1] > 3
    assert incident["id"] not in list_alerted_ids(receiver)
    updated = client.patch(f"/api/incidents/{incident['id']}", json={"span": [1, 2.5]}).json()
    start, end = (datetime.fromisoformat(updated[key]) for key in ("started_at", "ended_at"))
    assert end - start == timedelta(seconds=1.5)


def test_upload_missed_fight_transcodes_valid_clips_and_rejects_others(client, service, tmp_path):
    def upload_clip(content):
        return client.post("/api/cameras/upload", params=CAMERA_QUERY, data=content).json()

    video_path = write_video(
        tmp_path / "a.avi", generate_moving_square(3), codec="mjpeg", pixel_format="yuvj422p"
    )
    incident = wait_until_finalized(client, upload_clip(video_path.read_bytes())["id"])
    assert b"avc1" in client.get(f"/api/incidents/{incident['id']}/clip").content
    long_video_path = write_video(tmp_path / "long.h264", generate_moving_square(125, fps=5), 5)
    for content, expected_message in (
        (b"", "empty"),
        (b"#EXTM3U\n", "playlist"),
        (long_video_path.read_bytes(), "120 s"),
    ):
        assert expected_message in upload_clip(content)["detail"]
    assert len(service.query_rows("SELECT 1 FROM incidents WHERE origin = 'uploaded'")) == 1
    assert not list(service.data_path.rglob("tmp*"))


def test_backup_of_running_service_serves_the_same_incident(
    client, service, run_cli, start_server, tmp_path
):
    path = f"/api/incidents/{wait_for_oldest_incident(client)['id']}"
    client.patch(path, json={"note": "before the backup"})
    assert [run_cli("backup", service.data_path, "data").returncode for _ in range(2)] == [0, 2]
    backup_paths = [tmp_path / "data", *tmp_path.rglob("*.*")]
    assert {backup_path.stat().st_mode & 0o077 for backup_path in backup_paths} == {0}
    settings = service.settings | {"data_dir": tmp_path / "data", "alerts": []}
    restored_client = start_server(ServiceProcess(tmp_path, **settings)).log_in()
    assert restored_client.get(path).json() == client.get(path).json()
    assert restored_client.get(f"{path}/clip").content == client.get(f"{path}/clip").content


def test_snooze_and_mask_suppress_alerts_and_survive_a_restart(client, service, receiver):
    def get_camera():
        return client.get("/api/cameras").json()["cameras"][0]

    def get_suppressed_incident():
        incident = get_camera()["incident"]
        return incident and not incident["announced"] and incident

    def set_override(route, **body):
        return client.put(f"/api/cameras/{route}", params=CAMERA_QUERY, json=body)

    assert set_override("snooze", minutes=1441).status_code == 422
    assert set_override("snooze", minutes=5).json()["snoozed_until"]
    incident_id = wait_until(get_suppressed_incident)["id"]
    query = f"SELECT 1 FROM incidents WHERE id = '{incident_id}' AND ended_by > ''"
    wait_until(lambda: service.query_rows(query))
    assert incident_id not in list_alerted_ids(receiver)
    snapshot = client.get("/api/cameras/picture", params=CAMERA_QUERY | {"size": 112}).content
    assert Image.open(io.BytesIO(snapshot)).size == (112, 64)

    assert set_override("areas", areas=[[0, 0, 640, 360]]).status_code == 422
    assert set_override("areas", areas=[[0.1, 0.2, 0.5, 0.8]]).ok
    service.stop()
    service.start()
    wait_until(lambda: service.get_metric("affray_camera_judged_seconds_total") > 4)
    assert service.get_metric("affray_camera_incidents_total") == 0
    assert get_camera()["snoozed_until"] and len(get_camera()["areas"]) == 1
    set_override("snooze", minutes=0)
    set_override("areas", areas=[])
    assert wait_until(lambda: (get_camera()["incident"] or {}).get("announced"))
