import hashlib
import shutil
from dataclasses import replace
from datetime import datetime

import numpy as np
import pytest

import affray
from tests.support.reports import HOSTILE_FILE_NAME, add_tracks, find_red_pixels
from tests.support.video import (
    build_video_variants,
    generate_moving_square,
    read_frames,
    write_video,
)


def test_write_report_moved_directory_works_offline(offline_page, short_video, model, tmp_path):
    page, source = offline_page, shutil.copy(short_video, tmp_path / HOSTILE_FILE_NAME)
    (tmp_path / "empty.mp4").touch()
    results = affray.scan([source, tmp_path / "empty.mp4"], model=model, threshold=0)
    results[0] = replace(results[0], started=datetime(2026, 3, 14, 21, 30))
    affray.write_report(results, tmp_path / "report", skipped={"notes.txt": "document"})
    directory = (tmp_path / "report").rename(tmp_path / "moved")
    source.unlink()

    requested_urls = []
    page.on("request", lambda request: requested_urls.append(request.url))
    page.goto((directory / "index.html").as_uri())
    text = page.inner_text("body")
    for expected in (
        "<img src=x onerror=alert(1)> & \\xbc.mp4",
        hashlib.sha256(short_video.read_bytes()).hexdigest(),
        f"Model {model.card.name}, verifier none, threshold 0",
        "2026-03-14 21:30:04",
        "Not analysed: the file is empty",
        "notes.txt",
    ):
        assert expected in text
    assert page.locator("svg path").count() == 1
    assert page.locator("img").evaluate("img => img.decode().then(() => img.naturalWidth)") == 160
    duration = page.locator("video").evaluate(
        """video => new Promise((resolve, reject) => {
            video.ontimeupdate = () => video.currentTime > 0.3 && resolve(video.duration);
            video.muted = true;
            video.play().catch(reject);
        })"""
    )
    assert duration == pytest.approx(4, abs=0.1)
    assert all(url.startswith((directory.as_uri(), "data:")) for url in requested_urls)


def test_write_report_tracks_are_drawn_on_snapshot_and_clip(
    offline_page, short_video, model, tmp_path
):
    page, (result,) = offline_page, affray.scan(short_video, model=model, threshold=0)
    page.goto(affray.write_report([add_tracks(result, "<b>")], tmp_path / "report").as_uri())
    page.locator("img").evaluate("img => img.decode()")
    assert page.locator(".box").all_inner_texts() == ["<b> 0.90", "<b> 0.60"]
    image, box = page.locator("img").bounding_box(), page.locator(".box").last.bounding_box()
    actual = box["x"] - image["x"], box["y"] - image["y"], box["width"], box["height"]
    assert actual == pytest.approx((0.6 * 160, 0.4 * 96, 0.3 * 160, 0.3 * 96), abs=1)
    assert page.locator("polyline").last.get_attribute("points") == "0.750,0.350 0.750,0.750 "
    annotated_clip = tmp_path / "report" / page.locator("video").get_attribute("src")
    assert find_red_pixels(read_frames(annotated_clip)[50]).any()
    assert not find_red_pixels(read_frames(tmp_path / "report/media/1-1.mp4")[50]).any()


@pytest.mark.parametrize(
    "variant",
    ["rotated 90", "non-square pixels", "timestamps reset", "size changes", "hevc 10 bit"],
)
def test_write_report_any_variant_media_matches_displayed_frames(variant, model, tmp_path):
    frames = list(generate_moving_square(4))
    source = build_video_variants(frames)[variant](tmp_path)
    (result,) = affray.scan(source, model=model, threshold=0)
    incident = replace(result.incidents[0], start=3.0, end=3.4, peak=3.2)
    affray.write_report([replace(result, incidents=[incident])], tmp_path / "report")
    clip_frames = read_frames(tmp_path / "report/media/1-1.mp4")
    (snapshot,) = read_frames(tmp_path / "report/media/1-1.jpg")
    assert len(clip_frames) == pytest.approx(75, abs=1)
    for actual, expected in ((clip_frames[0], frames[25]), (snapshot, frames[80])):
        # Each conversion between RGB and YUV lowers every pixel by about one level.
        error = actual.astype(int) - expected
        assert np.abs(error - error.mean()).mean() < 2
        assert abs(error.mean()) < 5


def test_write_report_deleted_source_still_writes_page(short_video, model, tmp_path):
    source = shutil.copy(short_video, tmp_path / "a.mp4")
    results = affray.scan(source, model=model, threshold=0)
    source.unlink()
    assert "could not be read again" in affray.write_report(results, tmp_path / "r").read_text()
    assert affray.annotate(results, tmp_path / "a") == list((tmp_path / "a").iterdir()) == []


def test_write_report_changed_source_has_no_hash_or_clips(short_video, model, tmp_path):
    source = shutil.copy(short_video, tmp_path / "a.mp4")
    results = affray.scan(source, model=model, threshold=0)
    write_video(source, generate_moving_square(5, seed=1))
    page = affray.write_report(results, tmp_path / "report").read_text()
    assert "changed or removed" in page
    assert hashlib.sha256(source.read_bytes()).hexdigest() not in page
    assert not list((tmp_path / "report/media").iterdir())
    assert affray.annotate(results, tmp_path / "annotated") == []


def test_write_report_seekable_source_gives_same_clip(model, tmp_path):
    source = write_video(tmp_path / "a.mp4", generate_moving_square(40, 8, jitter=8), 8)
    (result,) = affray.scan(source, model=model, threshold=0)
    assert result.is_seekable
    incidents = [replace(result.incidents[0], start=35, end=36, peak=35.5)]
    for name, is_seekable in (("a", True), ("b", False)):
        modified_result = replace(result, incidents=incidents, is_seekable=is_seekable)
        affray.write_report([modified_result], tmp_path / name)
    assert np.array_equal(*(read_frames(tmp_path / name / "media/1-1.mp4") for name in "ab"))
