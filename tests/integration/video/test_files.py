"""Every kind of file gives the reference file's frames, or an error that names the cause."""

import os
import random
import shutil
import socket

import numpy as np
import pytest

import affray
from affray.detection.frame_groups import FrameGroupReader
from tests.support.video import (
    build_video_variants,
    generate_moving_square,
    remux_video,
    replace_packet_bytes,
    truncate_file,
    write_audio,
    write_video,
)

VARIANTS = build_video_variants(list(generate_moving_square(4)))
HLS_PLAYLIST = "#EXTM3U\n#EXT-X-TARGETDURATION:4\n#EXTINF:4,\n{url}/a.ts\n#EXT-X-ENDLIST\n"


def scan_file(path, model):
    (result,) = affray.scan(path, model=model)
    return result


def read_model_input(path, model):
    groups = FrameGroupReader(path, model.card.input).read_groups()
    return np.stack([group.pixels for group in groups]).astype(np.int16)


def write_text(path, text):
    path.write_text(text)
    return path


def create_fifo(path):
    os.mkfifo(path)
    return path


def write_square_video(path, fps, seconds):
    return write_video(path, generate_moving_square(seconds, fps), fps)


def write_oversized_video(path):
    frames = generate_moving_square(0.08, size=(16400, 32))
    return write_video(path.with_suffix(".avi"), frames, codec="mjpeg", pixel_format="yuvj420p")


def write_truncated_video(path, **options):
    return truncate_file(write_video(path, generate_moving_square(4, jitter=8), **options), 0.7)


def corrupt_middle_packet(index, packet):
    if index != 50:
        return packet
    return replace_packet_bytes(packet, random.Random(0).randbytes(packet.size))


def drop_first_packet(index, packet):
    return packet if index else None


@pytest.mark.parametrize("variant", VARIANTS)
def test_scan_any_variant_gives_reference_model_input(variant, short_video, model, tmp_path):
    path = VARIANTS[variant](tmp_path)
    result = scan_file(path, model)
    assert (result.status, result.error) == ("ok", None)
    assert result.duration == pytest.approx(4, abs=0.2)
    assert result.analysed == result.duration
    expected, actual = read_model_input(short_video, model), read_model_input(path, model)
    assert actual.shape == expected.shape
    assert np.abs(actual - expected).mean(axis=(1, 2, 3)).max() < 3


@pytest.mark.parametrize(
    ("write_file", "expected_message"),
    [
        (lambda path: path, "No such file"),
        (lambda path: write_text(path, ""), "empty"),
        (lambda path: write_text(path, "This is text."), "not a video"),
        (lambda path: write_text(path.with_suffix(".txt"), "Notes.\n" * 999), "not a video"),
        (create_fifo, "not a regular file"),
        (write_audio, "audio but no video"),
        (lambda path: truncate_file(write_square_video(path, 25, 4), 0.5), "index"),
        (lambda path: write_square_video(path, 25, 0.04), "too short"),
        (lambda path: write_square_video(path, 25, 0.5), "too short"),
        (lambda path: write_square_video(path, 3, 10), "too few frames a second"),
        (lambda path: write_square_video(path, 2, 2), "too few frames a second"),
        (lambda path: write_square_video(path, 1, 3), "too few frames a second"),
        (lambda path: write_square_video(path, 1, 30), "too few frames a second"),
        (lambda path: write_square_video(path, 1 / 64, 64 * 40), "too few frames a second"),
        (lambda path: write_square_video(path, 500, 1), "exceeds the limit of 300"),
        (lambda path: write_video(path, generate_moving_square(1, size=(24, 24))), "too small"),
        (write_oversized_video, "exceeds the limit of 16384"),
    ],
)
def test_scan_invalid_file_names_cause_and_continues(
    write_file, expected_message, short_video, model, tmp_path
):
    invalid, valid = affray.scan([write_file(tmp_path / "bad.mp4"), short_video], model=model)
    assert (invalid.status, invalid.score, invalid.incidents) == ("error", None, None)
    assert expected_message in invalid.error
    assert valid.status == "ok"


@pytest.mark.parametrize(("fps", "seconds"), [(4, 3), (5, 1), (25, 1), (240, 1)])
def test_scan_video_at_limits_is_ok(fps, seconds, model, tmp_path):
    assert scan_file(write_square_video(tmp_path / "a.mp4", fps, seconds), model).status == "ok"


def assert_partial(result, expected_message):
    assert result.status == "partial"
    assert expected_message in result.error
    assert 1.5 < result.analysed < 4
    assert result.score is not None


@pytest.mark.parametrize(
    ("name", "transform_packet", "expected_message"),
    [("a.mp4", corrupt_middle_packet, "damaged"), ("a.ts", drop_first_packet, "lack a keyframe")],
)
def test_scan_undecodable_packets_is_partial(
    name, transform_packet, expected_message, short_video, model, tmp_path
):
    path = remux_video(short_video, tmp_path / name, transform_packet)
    assert_partial(scan_file(path, model), expected_message)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.mp4", {"container_options": {"movflags": "faststart"}}),
        ("a.mkv", {}),
        ("a.avi", {"codec": "mpeg4"}),
    ],
)
def test_scan_truncated_file_is_partial(name, options, model, tmp_path):
    assert_partial(scan_file(write_truncated_video(tmp_path / name, **options), model), "truncated")


def test_scan_second_video_stream_is_partial(short_video, model, tmp_path):
    result = scan_file(remux_video(short_video, tmp_path / "a.mkv", stream_count=2), model)
    assert result.status == "partial"
    assert "2 video streams" in result.error


def test_scan_low_rate_segment_is_not_counted_as_analysed(model, tmp_path):
    times = [*(index / 25 for index in range(75)), *range(3, 13)]
    path = write_video(tmp_path / "a.mkv", generate_moving_square(85 / 25), times=times)
    result = scan_file(path, model)
    assert result.status == "partial"
    assert "too few frames a second" in result.error
    assert result.analysed == pytest.approx(3.5, abs=0.6)


def test_scan_recording_gap_is_included_in_duration(model, tmp_path):
    times = [index / 25 + 5 * (index >= 50) for index in range(100)]
    path = write_video(tmp_path / "a.mkv", generate_moving_square(4), times=times)
    result = scan_file(path, model)
    assert result.status == "ok"
    assert (result.duration, result.analysed) == pytest.approx((9, 4), abs=0.1)


@pytest.mark.parametrize("name", ["12:30:00.mp4", "100%d.MP4", "-rf.mp4", "监控.mp4", "\udcbc.mp4"])
def test_scan_special_characters_in_name_is_ok(name, short_video, model, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(short_video, name)
    result = scan_file(name, model)
    assert (result.path, result.status) == (name, "ok")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.m3u8", HLS_PLAYLIST),
        ("a.mp4", HLS_PLAYLIST),
        ("a.mp4", "ffconcat version 1.0\nfile {url}/a.ts\n"),
        ("a.mp4", "ffconcat version 1.0\nfile other.mp4\n"),
    ],
)
def test_scan_playlist_opens_no_other_resource(name, text, short_video, model, tmp_path):
    shutil.copy(short_video, tmp_path / "other.mp4")
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}"
        result = scan_file(write_text(tmp_path / name, text.format(url=url)), model)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert result.status == "error"
    assert "playlist" in result.error
