"""What version 0.2.0 stored opens whole, and the names that it published still exist."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
import requests

import affray
from affray.inference.backends.torch import load_network
from affray.inference.model_directory import open_model_directory
from affray.service.storage.database import Database
from affray.training.export import build_card, save_model, serialize_weights
from affray.training.recipes.classifier import DEFAULT_RECIPE, PAPER_RECIPE
from affray.training.recipes.localiser import LOCALISER_RECIPE
from tests.support import public_names
from tests.support.paths import RELEASED_DIRECTORY
from tests.support.servers import WebhookReceiver, wait_until
from tests.support.service import ServiceProcess
from tests.support.training import skip_onnx_export

RELEASE = RELEASED_DIRECTORY / "0.2.0"
EXPECTED = json.loads((RELEASE / "expected.json").read_text("utf-8"))
VIDEO = RELEASE / "clips/fight/0.mp4"


def find_missing_names(actual, *prefixes):
    lines = (RELEASE / "public-names.txt").read_text().splitlines()
    expected = {line for line in lines if line.split()[0] in prefixes}
    assert {name.split()[0] for name in expected} == set(prefixes)
    return sorted(expected - actual)


def read_tables(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.row_factory = sqlite3.Row
        names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            name: [dict(row) for row in connection.execute(f"SELECT * FROM {name} ORDER BY 1")]
            for (name,) in names
            if name != "alembic_version"
        }


def test_python_api_and_options_keep_released_names():
    actual = public_names.collect_python_names() | public_names.collect_option_names()
    assert find_missing_names(actual, "python", "cli") == []


def test_settings_keep_released_keys():
    assert find_missing_names(public_names.collect_settings_names(), "settings") == []


def test_command_outputs_keep_released_keys(tmp_path):
    actual = public_names.collect_output_names(RELEASE, tmp_path)
    assert find_missing_names(actual, "scan", "scan-csv", "eval", "eval-boxes", "calibrate") == []


@pytest.mark.parametrize("backend", ["openvino-f32", "torch"])
@pytest.mark.parametrize("model", EXPECTED["scores"])
def test_released_model_gives_released_scores(model, backend):
    (result,) = affray.scan(VIDEO, model=RELEASE / model, backend=backend)
    assert list(result.timeline.scores) == pytest.approx(EXPECTED["scores"][model], abs=2e-3)


@pytest.mark.parametrize(
    ("model", "recipe"),
    [("causal", DEFAULT_RECIPE), ("window", PAPER_RECIPE), ("localiser", LOCALISER_RECIPE)],
)
def test_saved_model_keeps_released_keys(model, recipe, tmp_path):
    """The tests of training check the graph's port names, since they export each type anyway."""
    released = open_model_directory(RELEASE / "models" / model)
    network = load_network(released)
    recipe = replace(recipe, architecture=network.config, input=released.card.input)
    if model == "localiser":
        recipe = replace(recipe, classes=released.card.classes)
    weights = serialize_weights(network)
    card = build_card(weights, recipe, 0.5, released.card.training)
    with skip_onnx_export():
        save_model(tmp_path, weights, recipe, card)
    actual, expected = map(public_names.collect_model_names, (tmp_path, released.path))
    assert {name for name in expected - actual if not name.startswith("features.")} == set()
    assert released.card.training["fitting"].keys() <= vars(recipe.training).keys()


def test_migration_keeps_every_released_row_and_column(tmp_path):
    path = Path(shutil.copy(RELEASE / "data/affray.db", tmp_path))
    expected = read_tables(path)
    with closing(Database(path)) as database:
        database.upgrade()
    actual = read_tables(path)
    assert len(expected["outbox"]) == len(EXPECTED["pending_event_ids"]) > 0
    for name, rows in expected.items():
        for expected_row, actual_row in zip(rows, actual[name], strict=True):
            assert expected_row.items() <= actual_row.items()


def test_service_on_released_data_serves_all_of_it_under_released_names(start_server, tmp_path):
    shutil.copytree(RELEASE / "data", tmp_path / "data")
    receiver = start_server(WebhookReceiver())
    service = ServiceProcess(
        tmp_path,
        cameras={
            "camera 1": {"url": str(VIDEO), "threshold": 0.05, "loop": True},
            "camera 2": {"url": str(VIDEO), "threshold": 0.05, "offline_after": 2},
        },
        model=str(RELEASE / "models/causal"),
        alerts=[{"webhook": receiver.url}],
        retention={"days": 36500},
    )
    start_server(service)
    admin = service.log_in()
    for expected in EXPECTED["incidents"]:
        route = f"/api/incidents/{expected['id']}"
        assert expected.items() <= admin.get(route).json().items()
        clip_path = RELEASE / "data/incidents" / f"{expected['id']}.mp4"
        assert admin.get(f"{route}/download").content == clip_path.read_bytes()
        assert admin.get(f"{route}/picture").ok
    assert admin.get("/api/cameras").json()["model"] == EXPECTED["site_model"]
    assert service.log_in("guard", EXPECTED["guard_password"]).get("/api/cameras").ok
    for token in (EXPECTED["admin_token"], (RELEASE / "data/api-token").read_text().strip()):
        headers = {"authorization": f"Bearer {token}"}
        assert requests.get(f"{service.url}/api/incidents", headers=headers, timeout=60).ok

    wait_until(
        lambda: receiver.list_events("incident.end") and receiver.list_events("camera.offline")
    )
    wait_until(lambda: service.get_metric("affray_camera_score", camera="camera 1"))
    actual = public_names.collect_service_names(service, receiver.accepted_events)

    def get_cameras_with_open_incident():
        response = admin.get("/api/cameras").json()
        return any(camera["incident"] for camera in response["cameras"]) and response

    cameras = wait_until(get_cameras_with_open_incident)
    actual |= public_names.list_key_paths("response /api/cameras ", cameras)
    prefixes = "route", "response", "incidents-csv", "metric", "event"
    assert find_missing_names(actual, *prefixes) == []
