"""The real encoder: its installation, its features, and the commands that use it."""

import json
import os
import shutil
from http.server import BaseHTTPRequestHandler

import numpy as np
import pytest
from distributed import Client
from playwright.sync_api import expect

import affray
from affray.detection.windows import compute_logit
from affray.errors import AffrayError
from affray.inference import encoder as encoder_module
from affray.inference.download import CHECKPOINT_FILE
from affray.inference.encoder import ENCODER_NAME, REVISION, WEIGHTS_FILE
from affray.inference.verifier import (
    DEFAULT_VERIFIER_DIRECTORY,
    _suggest_download,
    load_verifier,
    read_verifier,
)
from tests.support.cameras import write_room_video
from tests.support.offline import NETWORK_LOG_FILE, PLAIN_INSTALL_SCRIPT, run_without_network
from tests.support.scanning import run_dask_cluster
from tests.support.servers import HttpServer, WebhookReceiver, find_free_port, wait_until
from tests.support.service import ServiceProcess
from tests.support.verifier import CONFIRM, REJECT, write_constant_verifier
from tests.support.video import generate_moving_square, write_video


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    return write_room_video(tmp_path_factory.mktemp("video") / "room.mp4", 10, (1, 4))


@pytest.fixture
def install_directory(monkeypatch, tmp_path):
    monkeypatch.setenv("AFFRAY_DOWNLOAD_DIR", str(tmp_path / "installed"))
    # These tests download from their own mock server, so the host's hub settings do not apply.
    for name in [name for name in os.environ if name.startswith("HF_HUB_")]:
        monkeypatch.delenv(name)
    # Otherwise the download is a copy from Hugging Face's cache.
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
    return tmp_path / "installed" / ENCODER_NAME


def create_hub(checkpoint_path, requests):
    """Return a mock Hugging Face server for `checkpoint_path`, which records `requests`."""

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            requests.append((self.path, dict(self.headers)))
            self.send_response(200)
            self.send_header("content-length", str(checkpoint_path.stat().st_size))
            self.send_header("etag", '"checkpoint"')
            self.send_header("x-repo-commit", REVISION)
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            with checkpoint_path.open("rb") as file:
                shutil.copyfileobj(file, self.wfile)

        def log_message(self, *_):
            pass

    return HttpServer(Handler)


def test_encode_crop_matches_reference_implementation(encoder, checkpoint_directory, scene_video):
    import av
    import torch
    from safetensors.torch import load_file
    from transformers import XCLIPVisionConfig, XCLIPVisionModel

    size, frame_count = encoder_module.IMAGE_SIZE, encoder_module.FRAME_COUNT
    with av.open(str(scene_video)) as container:
        frames = [
            frame.to_ndarray(format="gray", width=size, height=size) for frame in container.decode()
        ]
    crop = np.stack(frames[:: len(frames) // frame_count][:frame_count])
    config = XCLIPVisionConfig(num_frames=frame_count, num_hidden_layers=encoder_module.LAYER_COUNT)
    reference = XCLIPVisionModel(config).eval()
    published = load_file(checkpoint_directory / CHECKPOINT_FILE)
    names = {
        key: "vision_model." + key.removeprefix("vision_model.") for key in reference.state_dict()
    }
    reference.load_state_dict({key: published[name] for key, name in names.items()})
    mean, std = torch.tensor([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]])[..., None, None]
    with torch.no_grad():
        output = reference(pixel_values=(torch.tensor(crop)[:, None] / 255 - mean) / std)
    expected = output.pooler_output.mean(0).numpy()
    actual = encoder_module.Encoder(encoder).encode_crop(crop)
    assert np.linalg.norm(actual - expected) < 0.05 * np.linalg.norm(expected)


def test_download_requests_pinned_revision_once_without_token(
    checkpoint_directory, download_directory, install_directory, start_server, run_cli_process
):
    requests = []
    hub = start_server(create_hub(checkpoint_directory / CHECKPOINT_FILE, requests))
    environment = os.environ | {"HF_ENDPOINT": hub.url, "HF_TOKEN": "hf_secret"}
    result = run_cli_process("download", env=environment)
    assert (result.returncode, result.stdout.strip()) == (0, str(install_directory)), result.stderr
    assert {path for path, _ in requests} == {
        f"/microsoft/xclip-base-patch32/resolve/{REVISION}/{CHECKPOINT_FILE}"
    }
    assert "hf_secret" not in str(requests)
    assert [path.name for path in install_directory.parent.iterdir() if path.is_dir()] == [
        ENCODER_NAME
    ]
    expected = download_directory / ENCODER_NAME / WEIGHTS_FILE
    assert (install_directory / WEIGHTS_FILE).read_bytes() == expected.read_bytes()
    requests.clear()
    assert (
        "already installed" in run_cli_process("download", env=environment).stderr
        and requests == []
    )


def test_download_failure_installs_nothing(
    install_directory, start_server, run_cli_process, tmp_path
):
    (tmp_path / "wrong").write_bytes(b"<html>Log in to the guest network</html>")
    hub = start_server(create_hub(tmp_path / "wrong", []))
    for endpoint, message in (
        (hub.url, "SHA-256"),
        (f"http://127.0.0.1:{find_free_port()}", "--from"),
    ):
        result = run_cli_process("download", env=os.environ | {"HF_ENDPOINT": endpoint})
        assert (
            result.returncode == 2 and message in result.stderr and "Traceback" not in result.stderr
        )
        assert not install_directory.exists()


def test_download_from_directory_without_network_or_pytorch_enables_verifier(
    checkpoint_directory, short_video, tmp_path
):
    result = run_without_network(
        tmp_path, PLAIN_INSTALL_SCRIPT, "download", "--from", checkpoint_directory
    )
    assert result.returncode == 0, result.stderr
    result = run_without_network(
        tmp_path, PLAIN_INSTALL_SCRIPT, "scan", short_video, "--json", "--threshold", "0.001"
    )
    output = json.loads(result.stdout)
    assert output["verifier"] == read_verifier(DEFAULT_VERIFIER_DIRECTORY)[0].name
    assert output["verifier_error"] is None and "affray download" not in result.stderr
    assert not (tmp_path / NETWORK_LOG_FILE).exists()


def test_scan_damaged_encoder_keeps_incidents_and_download_repairs_it(
    download_directory, install_directory, video, motion_model, run_cli, tmp_path
):
    affray.download(download_directory)
    os.truncate(install_directory / WEIGHTS_FILE, 1000)
    options = ["--model", motion_model, "--resume", "cache", "--json"]
    options += ["--verifier", write_constant_verifier(tmp_path / "verifier", REJECT)]
    result = run_cli("scan", video, *options)
    assert [incident["verifier_error"] for incident in json.loads(result.stdout)["incidents"]] == [
        "error"
    ]
    assert "The verifier failed in 1 file" in result.stderr
    (tmp_path / "labels.csv").write_text(f"path,label\n{video},fight\n")
    assert "verifier failed" in run_cli("eval", "labels.csv", "--model", motion_model).stderr
    shutil.copytree(install_directory, tmp_path / "copy")
    for source, message in ((tmp_path / "copy", "do not match"), (tmp_path / "cache", "neither")):
        with pytest.raises(AffrayError, match=message):
            affray.download(source)
    affray.download(download_directory / ENCODER_NAME)
    assert json.loads(run_cli("scan", video, *options).stdout)["incidents"] == []


def test_scan_without_encoder_uses_detector_and_warns_once(video, short_video, model, run_cli):
    _suggest_download.cache_clear()
    result = run_cli("scan", video, short_video, "--json")
    assert [json.loads(line)["verifier"] for line in result.stdout.splitlines()] == [None, None]
    assert result.stderr.count("affray download") == 1
    _suggest_download.cache_clear()
    assert "affray download" not in run_cli("scan", short_video, "--verifier", "none").stderr
    for name, message in (("default", "affray download"), ("nowhere", "not a verifier")):
        with pytest.raises(AffrayError, match=message):
            load_verifier(name, model.card)


def test_scan_lists_rejections_and_resumes_only_with_same_verifier(
    encoder, video, motion_model, run_cli, tmp_path
):
    rejecting_verifier = write_constant_verifier(tmp_path / "rejecting_verifier", REJECT)
    table = run_cli(
        "scan", video, "--model", motion_model, "--verifier", rejecting_verifier, "--rejected"
    )
    assert "rejected (detector" in table.stdout and "rejected 1 candidate" in table.stderr
    options = {"model": motion_model, "resume": tmp_path / "cache"}
    first, resumed, unverified = (
        affray.scan(video, verifier=name, **options)[0]
        for name in (rejecting_verifier, rejecting_verifier, None)
    )
    assert first == resumed and len(first.rejected) == 1 and first.incidents == []
    assert (len(unverified.incidents), unverified.rejected) == (1, [])


def test_calibrate_uses_fused_scores_and_verifier_held_out_fights(
    encoder, video, motion_model, scene_video, tmp_path
):
    options = {"model": motion_model, "alarms_per_day": 30_000}
    rejecting_verifier = write_constant_verifier(tmp_path / "rejecting_verifier", REJECT)
    (unverified,), (fused,) = (
        affray.calibrate(video, verifier=name, **options) for name in (None, rejecting_verifier)
    )
    assert unverified.alarms_per_day > fused.alarms_per_day == 0
    assert unverified.fights_found and fused.fights_found is None
    (bundled,) = affray.calibrate(scene_video, alarms_per_day=30_000)
    expected = read_verifier(DEFAULT_VERIFIER_DIRECTORY)[0].training["held_out"]["recall"]
    assert bundled.fights_found_by_default == pytest.approx(expected, abs=1e-3)


def test_scan_on_cluster_equals_local_verification(encoder, video, motion_model, tmp_path):
    (expected,) = affray.scan(video, model=motion_model)
    assert expected.verifier and expected.incidents + expected.rejected
    with run_dask_cluster(tmp_path) as (address, _, start_worker):
        start_worker()
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(1)
        assert affray.scan(video, model=motion_model, scheduler=address) == [expected]


def test_watch_lists_rejections_and_reloads_verifier(
    encoder,
    browser,
    start_server,
    video,
    motion_model,
    run_cli,
    tmp_path,
):
    receiver = start_server(WebhookReceiver())
    rejecting_verifier = write_constant_verifier(tmp_path / "a", REJECT)
    settings = {"model": motion_model, "verifier": rejecting_verifier, "verifier_timeout": "10s"}
    cameras, alerts = {"gate": {"url": str(video), "loop": True}}, [{"webhook": receiver.url}]
    service = start_server(ServiceProcess(tmp_path, cameras=cameras, alerts=alerts, **settings))
    client = service.log_in()
    candidate = wait_until(lambda: client.get("/api/rejected").json())[-1]
    assert candidate["score"] < candidate["threshold"] <= candidate["detector_score"]
    assert client.get("/api/rejected", params={"camera": "other"}).json() == []
    assert client.get("/api/incidents").json() == receiver.list_events("incident.start") == []
    assert candidate["id"] in run_cli("incidents", service.data_path, "--rejected").stdout
    assert service.get_metric("affray_verifications_total", outcome="ok") > 0
    page, page_errors = browser.new_page(), []
    page.on("pageerror", page_errors.append)
    page.goto(service.url)
    page.get_by_label("Name").fill("admin")
    page.get_by_label("Password").fill(service.password)
    page.get_by_role("button", name="Log in").click()
    page.get_by_role("link", name="Rejected").click()
    expect(page.locator("figure strong").first).to_have_text("gate")
    wait_until(lambda: page.evaluate("document.querySelector('figure img').naturalWidth"))
    assert page_errors == []

    service.settings["verifier"] = write_constant_verifier(tmp_path / "b", CONFIRM)
    service.write_settings()
    service.reload()
    event = wait_until(lambda: receiver.list_events("incident.start"))[0]
    assert event["verifier"] == read_verifier(tmp_path / "b")[0].name
    # Scores from different verifiers must not be calibrated together.
    query = "SELECT family FROM scores WHERE length(peaks) > 0 ORDER BY started_at LIMIT 1"
    (row,) = wait_until(lambda: service.query_rows(query))
    assert row["family"] == f"motion+{candidate['verifier']}"


def test_train_verifier_recipe_learns_user_labels(encoder, motion_model, run_cli, tmp_path):
    """Both classes have the same motion, so only the verifier can separate them, by brightness."""

    def write_clip(path, label, seed):
        frames = generate_moving_square(2, jitter=12, seed=seed)
        return write_video(path, [255 - frame if label == "calm" else frame for frame in frames])

    for seed, label in enumerate(["fight", "calm"] * 3):
        write_clip(tmp_path / f"data/{label}/{seed}.mp4", label, seed)
    options = ["--recipe", "verifier", "--from", motion_model, "--set", "regularisation=10"]
    result = run_cli("train", "data", "--out", "site", *options)
    assert result.returncode == 0, result.stderr
    assert read_verifier(tmp_path / "site")[0].training["detector"] == "motion"
    fight, calm = affray.scan(
        [write_clip(tmp_path / f"new-{label}.mp4", label, 9) for label in ("fight", "calm")],
        model=motion_model,
        verifier=tmp_path / "site",
        threshold=0.001,
    )
    offset = compute_logit(fight.score) - compute_logit(calm.score)
    assert offset > 3
    assert (
        "no option 'epochs'"
        in run_cli("train", "data", "--out", "b", *options, "--epochs", 2).stderr
    )
