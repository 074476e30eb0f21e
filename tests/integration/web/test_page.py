"""The review page in Chromium. Every test fails on a JavaScript error."""

import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from affray.service.storage.incidents import save_incident
from affray.service.storage.tables import RejectedCandidateRow
from tests.support.cameras import write_room_video
from tests.support.servers import MediaMtx, RtspPublisher, find_free_port, wait_until
from tests.support.service import ServiceProcess
from tests.support.storage import make_incident_columns
from tests.support.web import ADMIN_CREDENTIALS, run_web_server

CAMERA_NAME = '<img src=x onerror="alert(1)">'
TIMEOUT_MILLISECONDS = 60_000
TONE_COUNTER_SCRIPT = """
window.toneCount = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...args) { toneCount++; start.apply(this, args); };
"""
# Drawing the videos is most of the demo's cost, so two of its four cameras are omitted.
TWO_CAMERA_DEMO_SCRIPT = """
from affray.cli import main
from affray.cli.commands.demo import _FIGHT_INTERVALS_BY_CAMERA as cameras
del cameras["Corridor"], cameras["Loading bay"]
main.main()
"""
# The text that each view shows last, once its requests have returned.
VIEW_TEXTS = {
    "Queue": "F fight · X false alarm",
    "Rejected": "detector 0.75",
    "Statistics": "Alerts by camera",
    "Models": "In use",
    "Users": "logged in",
    "Wall": "Report a missed fight",
}

expect.set_options(timeout=TIMEOUT_MILLISECONDS)


@pytest.fixture
def page(browser):
    errors, hosts = [], set()

    def handle_dialog(dialog):
        if dialog.type == "confirm":
            dialog.accept()
        else:
            errors.append(dialog)

    def record_policy_violation(message):
        if "Content Security" in message.text:
            errors.append(message.text)

    context = browser.new_context(viewport={"width": 1280, "height": 800})
    context.set_default_timeout(TIMEOUT_MILLISECONDS)
    context.add_init_script(TONE_COUNTER_SCRIPT)
    context.on("weberror", lambda event: errors.append(event.error))
    context.on("dialog", handle_dialog)
    context.on("console", record_policy_violation)
    context.on("request", lambda request: hosts.add(re.search("//([^:/]*)", request.url)[1]))
    yield context.new_page()
    assert (errors, hosts) == ([], {"127.0.0.1"})


@pytest.fixture
def web_server(motion_model, tmp_path):
    with run_web_server(tmp_path, motion_model) as web_server:
        yield web_server


def submit_login_form(page, url, password):
    page.goto(url)
    page.get_by_label("Name").fill("admin")
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Log in").click()


def wait_for_expression(page, expression):
    wait_until(lambda: page.evaluate(expression))


def test_page_every_view_renders_without_errors(page, web_server):
    columns = make_incident_columns(ended_by="calm", media_bytes=0)
    shared_keys = ("id", "camera", "started_at", "ended_at", "score", "threshold", "model", "box")
    candidate_columns = {key: columns[key] for key in shared_keys}
    with web_server.app_state.database.begin_write() as session:
        save_incident(session, columns["id"], columns)
        session.add(RejectedCandidateRow(**candidate_columns, detector_score=0.75, verifier="v"))
    submit_login_form(page, web_server.url, ADMIN_CREDENTIALS["password"])
    expect(page.locator("nav a")).to_have_count(len(VIEW_TEXTS))
    for view_name, expected_text in VIEW_TEXTS.items():
        page.get_by_role("link", name=view_name).click()
        expect(page.locator("main")).to_contain_text(expected_text)

    web_server.app_state.supervisor.storage_error = "The disk is nearly full."
    expect(page.locator(".banner.warning")).to_have_text("The disk is nearly full.")

    page.get_by_role("link", name="Users").click()
    user_card = page.locator(".card", has=page.get_by_role("heading", name="Users"))
    user_card.get_by_label("Name").fill("ann")
    user_card.get_by_role("button", name="Add").click()
    expect(page.locator("dialog .secret")).not_to_be_empty()
    page.get_by_role("button", name="Close").click()
    user_card.locator("tr", has_text="ann").get_by_role("button", name="Remove").click()
    expect(user_card.locator("tbody tr")).to_have_count(1)

    page.get_by_role("button", name="Log out").click()
    expect(page.get_by_role("button", name="Log in")).to_be_visible()


def test_page_sound_enabled_in_another_tab_plays_in_this_tab(page, web_server):
    submit_login_form(page, web_server.url, ADMIN_CREDENTIALS["password"])
    expect(page.locator(".tile")).to_be_visible()
    other_tab = page.context.new_page()
    other_tab.goto(web_server.url)
    other_tab.get_by_role("button", name="Sound is off").click()
    other_tab.close()
    page.route("**/api/cameras", lambda route: route.abort())
    expect(page.locator("#banners")).to_contain_text("No contact with the service")
    assert page.evaluate("toneCount") == 3


@pytest.mark.servers
def test_page_rtsp_incident_is_shown_played_and_reviewed(
    page, start_server, motion_model, tmp_path
):
    rtsp_server = start_server(MediaMtx(tmp_path))
    fight_video = write_room_video(tmp_path / "a.mp4", 12, (3, 6), size=(448, 256))
    start_server(RtspPublisher(rtsp_server, "a", fight_video))
    calm_camera = {"url": str(write_room_video(tmp_path / "calm.mp4", 4)), "loop": True}
    cameras = {"0 calm": calm_camera, CAMERA_NAME: rtsp_server.get_camera_settings("a")}
    service = start_server(ServiceProcess(tmp_path, model=motion_model, cameras=cameras))

    def get_verdict(incident_id):
        (row,) = service.query_rows(f"SELECT verdict FROM incidents WHERE id = '{incident_id}'")
        return row["verdict"]

    submit_login_form(page, service.url, "wrong")
    expect(page.get_by_role("alert")).to_contain_text("wrong")
    submit_login_form(page, service.url, service.password)
    page.get_by_role("button", name="Sound is off").click()
    incident_tile = page.locator(".tile.has-incident")
    calm_tile = page.locator(".tile", has_text="0 calm")
    expect(incident_tile.locator("h2")).to_have_text(CAMERA_NAME)
    expect(incident_tile.locator(".bounding-box")).to_be_visible()
    wait_until(lambda: incident_tile.bounding_box()["x"] < calm_tile.bounding_box()["x"])
    wait_for_expression(
        page, "[...document.querySelectorAll('.tile img')].every(image => image.naturalWidth)"
    )
    wait_for_expression(page, "toneCount >= 6")

    # The Models view is idle, whereas the wall would decode snapshots throughout this wait.
    page.get_by_role("link", name="Models").click()
    wait_until(lambda: len(service.query_rows("SELECT 1 FROM incidents WHERE media_bytes")) >= 2)
    page.get_by_role("link", name="Queue").click()
    items = wait_until(lambda: page.locator("li").all())
    first_id, second_id = (item.get_attribute("data-id") for item in items[-2:])
    page.locator(f"[data-id='{first_id}'] button").click()
    wait_for_expression(
        page, "document.querySelector('video')?.getVideoPlaybackQuality().totalVideoFrames > 10"
    )
    expect(page.locator(".detail .bounding-box")).to_be_visible()
    assert len(page.locator(".chart polyline").get_attribute("points").split()) > 5

    page.get_by_label("Note").press_sequentially("<b>fx</b>")
    page.locator(".detail h2").click()
    page.keyboard.press("x")
    expect(page.locator("li[aria-current]")).to_have_attribute("data-id", second_id)
    expect(page.get_by_label("Note")).to_have_value("")
    assert (get_verdict(first_id), get_verdict(second_id)) == ("false_alarm", None)
    page.keyboard.press("u")
    expect(page.get_by_label("Note")).to_have_value("<b>fx</b>")
    assert get_verdict(first_id) is None
    page.keyboard.press("f")
    wait_until(lambda: get_verdict(first_id) == "fight")

    page.get_by_label("Verdict").select_option("Fight")
    expect(page.locator("li")).to_have_count(1)
    with page.expect_download() as download_info:
        page.get_by_role("link", name="Export CSV").click()
    assert "<b>fx</b>" in Path(download_info.value.path()).read_text()
    page.get_by_role("link", name="Statistics").click()
    expect(page.locator("tr", has_text=CAMERA_NAME)).to_contain_text("0%")
    page.get_by_role("link", name="Users").click()
    expect(page.locator("tr", has_text="verdict: false_alarm")).to_contain_text("judged")

    page.get_by_role("link", name="Wall").click()
    service.stop(signal.SIGKILL)
    expect(page.locator("#banners")).to_contain_text("No contact with the service")
    service.start()
    expect(page.locator("#banners")).to_be_empty()


def test_page_live_demo_at_phone_width_supports_snooze_mask_and_upload(page, short_video):
    port = find_free_port()
    command = [sys.executable, "-c", TWO_CAMERA_DEMO_SCRIPT, "demo", "--live", "--port", str(port)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            log_line = next(line for line in process.stderr if "password in" in line)
            password_path = Path(log_line.partition("password in ")[2].strip())
            next(line for line in process.stderr if line.startswith("Open"))
            page.set_viewport_size({"width": 360, "height": 740})
            submit_login_form(page, f"http://127.0.0.1:{port}", password_path.read_text().strip())
            expect(page.locator("#banners")).to_contain_text("synthetic")
            expect(page.locator(".tile.has-incident .bounding-box").first).to_be_visible()
            tile = page.locator(".tile", has_text="Stairs")
            expect(tile.locator(".score")).not_to_be_empty()

            tile.get_by_label("More for").click()
            page.get_by_role("button", name="1 hour").click()
            tile.get_by_label("More for").click()
            wait_for_expression(page, "document.querySelector('.mask-editor img').naturalWidth")
            page.drag_and_drop(
                ".mask-editor",
                ".mask-editor",
                source_position={"x": 20, "y": 20},
                target_position={"x": 150, "y": 90},
            )
            page.get_by_role("button", name="Save areas").click()
            expect(tile.locator(".badge")).to_contain_text(["Snoozed", "Masked"])

            tile.get_by_label("More for").click()
            page.get_by_label("Upload a clip").set_input_files(short_video)
            expect(page.locator(".detail")).to_contain_text("uploaded")
            wait_for_expression(page, "document.querySelector('video')?.currentTime > 0.5")
            for view_name in reversed(VIEW_TEXTS):
                page.get_by_role("link", name=view_name).click()
                expect(page.locator(f"main.{view_name.lower()} > *").first).to_be_visible()
                assert page.evaluate("document.documentElement.scrollWidth") <= 360, view_name
        finally:
            process.terminate()
    assert not password_path.exists()
