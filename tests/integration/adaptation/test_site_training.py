"""Learning from verdicts, end to end. Synthetic video tests the integration, not the accuracy."""

import shutil
import time
from datetime import timedelta

import onnx
import pytest

import affray
from affray.errors import DatasetError
from affray.service.storage import incidents
from affray.video.synthetic import draw_scene
from tests.support.paths import RELEASED_DIRECTORY
from tests.support.servers import wait_until
from tests.support.service import ServiceProcess
from tests.support.storage import make_incident_columns
from tests.support.video import generate_moving_square, write_video

SMALL_MODEL = RELEASED_DIRECTORY / "0.2.0/models/causal"


@pytest.fixture(scope="module")
def false_alarm_video(tmp_path_factory):
    path = tmp_path_factory.mktemp("video") / "false-alarm.mp4"
    draw_scene(path, 6, (0.0, 6.0))
    return path


@pytest.fixture
def add_false_alarms(data_directory, database, false_alarm_video):
    """Return a function that stores hourly false alarms whose clip is `false_alarm_video`."""

    def add_incidents(incident_count):
        with database.begin_write() as session:
            for age_hours in range(1, incident_count + 1):
                row = make_incident_columns(age_hours / 24, verdict="false_alarm", ended_by="calm")
                row |= {
                    "clip": f"{row['id']}.mp4",
                    "media_bytes": 1,
                    "clip_started_at": row["started_at"],
                    "peak_at": row["started_at"] + timedelta(seconds=3),
                    "ended_at": row["started_at"] + timedelta(seconds=6),
                }
                incidents.save_incident(session, row["id"], row)
                shutil.copy(false_alarm_video, data_directory.media_directory / row["clip"])

    return add_incidents


def test_learn_too_few_verdicts_is_rejected(add_false_alarms, data_directory):
    add_false_alarms(3)
    with pytest.raises(DatasetError, match="has 3 verdicts"):
        affray.learn(data_directory.path)


def test_learn_default_model_suppresses_only_reviewed_false_alarm(
    add_false_alarms, false_alarm_video, data_directory, monkeypatch, run_cli, tmp_path
):
    # Exporting a full-size graph takes a minute. The next test exports one of a small model.
    monkeypatch.setattr("affray.training.export.export_onnx", lambda *_: onnx.ModelProto())
    add_false_alarms(10)
    card = affray.learn(data_directory.path)
    assert card.training["site"]["recommended"]
    assert card.training["site"]["held_out"]["false_alarms"] == {"of": 10, "old": 10, "new": 0}

    site_path = data_directory.models_directory / card.name
    unrelated_video = write_video(tmp_path / "other.mp4", generate_moving_square(3, jitter=12))
    base_results, site_results = (
        affray.scan([false_alarm_video, unrelated_video], model=model, backend="torch")
        for model in ("default", site_path)
    )
    assert base_results[0].incidents and not site_results[0].incidents
    assert site_results[1].score == pytest.approx(base_results[1].score, abs=0.03)
    assert "site memory" in run_cli("train", tmp_path, "--from", site_path, "--out", "more").stderr


def test_learning_api_exports_model_that_can_be_activated_and_deactivated(
    add_false_alarms, false_alarm_video, data_directory, start_server, tmp_path
):
    add_false_alarms(10)
    cameras = {"a": {"url": str(false_alarm_video), "loop": True, "threshold": 1}}
    service = start_server(ServiceProcess(tmp_path, cameras=cameras, model=str(SMALL_MODEL)))
    admin = service.log_in()
    assert [admin.post("/api/learning").status_code for _ in range(2)] == [202, 409]

    def is_training_finished():
        time.sleep(1)  # Each request costs CPU time.
        return admin.get("/api/learning").json()["state"] != "running"

    wait_until(is_training_finished, 600)
    assert admin.get("/api/learning").json()["state"] == "done", admin.get("/api/learning").text
    base_model, site_model = admin.get("/api/models").json()
    assert base_model["active"] and site_model["site"]["held_out"]["false_alarms"]["of"] == 10

    site_path = data_directory.models_directory / site_model["name"]
    (base_result,) = affray.scan(false_alarm_video, model=SMALL_MODEL, backend="torch")
    (reference,) = affray.scan(false_alarm_video, model=site_path, backend="torch")
    (actual,) = affray.scan(false_alarm_video, model=site_path, backend="openvino-f32")
    assert actual.score == pytest.approx(reference.score, abs=0.005)
    assert actual.score < base_result.score - 0.02

    def get_active_model_name():
        return admin.get("/api/cameras").json()["model"]

    assert admin.put("/api/models/active", json={"name": "../.."}).status_code == 404
    assert admin.put("/api/models/active", json={"name": site_model["name"]}).ok
    wait_until(lambda: service.get_metric("affray_camera_judged_seconds_total"))
    service.stop()
    service.start()
    assert get_active_model_name() == site_model["name"]
    assert admin.put("/api/models/active", json={"name": base_model["name"]}).ok
    service.reload()
    assert get_active_model_name() == base_model["name"]
