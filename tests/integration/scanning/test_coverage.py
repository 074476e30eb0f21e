"""`ok` means that all motion was scored, and times include the gaps."""

import errno
import struct
from datetime import datetime

import numpy as np
import pytest

import affray
from affray.structures.intervals import Interval
from affray.video.decoding import reader
from tests.support.video import generate_moving_square, remux_video, write_video

FRAMES = list(generate_moving_square(6, jitter=8))


def scan_one_file(path, model, **options):
    return affray.scan(path, model=model, **options)[0]


def add_overlay_and_noise(frames, fps):
    rng = np.random.default_rng(0)
    for index, frame in enumerate(frames):
        noisy = (frame + rng.normal(0, 3, (*frame.shape[:2], 1))).clip(0, 255).astype(np.uint8)
        noisy[2:9, 100:150] = np.random.default_rng(index // fps).integers(0, 255, (7, 50, 1))
        yield noisy


@pytest.mark.parametrize(
    ("fps", "status"), [(1, "partial"), (2, "partial"), (3, "partial"), (4, "ok"), (6, "ok")]
)
def test_scan_padded_video_is_partial_below_minimum_rate(fps, status, model, tmp_path):
    padded = [FRAMES[int(index * fps / 25) * 3] for index in range(150)]
    result = scan_one_file(
        write_video(tmp_path / "a.mp4", add_overlay_and_noise(padded, 25)), model
    )
    assert (result.status, bool(result.unscored)) == (status, status == "partial")


def test_scan_masked_motion_is_not_reported_as_unscored(model, tmp_path):
    times = [index / 25 + max(0, (index - 63) // 12) * 2 for index in range(150)]
    path = str(write_video(tmp_path / "a.mkv", FRAMES, times=times))
    full_frame = [(0, 0), (1, 0), (1, 1), (0, 1)]
    (result,) = affray.Scanner(model).scan_files([path], ignored=[full_frame])
    assert (result.status, result.unscored) == ("ok", [])


def test_scan_short_segments_between_gaps_is_partial(model, tmp_path):
    times = [index / 25 + max(0, (index - 63) // 12) * 2 for index in range(150)]
    result = scan_one_file(write_video(tmp_path / "a.mkv", FRAMES, times=times), model)
    assert result.status == "partial"
    assert result.unscored[0].start == pytest.approx(5, abs=0.1)


@pytest.mark.parametrize("moving_count", [0, 50])
def test_scan_still_scene_at_low_rate_is_ok(moving_count, model, tmp_path):
    frames = [*add_overlay_and_noise([FRAMES[0]] * 10, 1), *FRAMES[:moving_count]]
    times = [*range(10), *(10 + index / 25 for index in range(moving_count))]
    result = scan_one_file(write_video(tmp_path / "a.mkv", frames, times=times), model)
    assert (result.status, result.gaps) == ("ok", [])


def test_scan_raw_stream_without_rate_reports_assumption(model, tmp_path):
    path = write_video(tmp_path / "a.mjpeg", FRAMES[:40], codec="mjpeg", pixel_format="yuvj420p")
    assumed, stated = (scan_one_file(path, model, threshold=1, fps=fps) for fps in (None, 8))
    assert (assumed.status, assumed.assumed_fps) == ("partial", 25)
    assert (stated.status, stated.assumed_fps, stated.duration) == ("ok", None, 5)


@pytest.mark.parametrize(
    ("jump", "gaps"), [(600, [Interval(2.96, 603)]), (200_000, [Interval(2.96, 200_003)])]
)
def test_scan_forward_jump_counts_as_gap(jump, gaps, model, tmp_path):
    times = [index / 25 + jump * (index >= 75) for index in range(150)]
    result = scan_one_file(write_video(tmp_path / "a.mkv", FRAMES, times=times), model, threshold=0)
    assert (result.status, result.gaps, result.duration) == ("ok", gaps, jump + 6)
    assert result.incidents[-1].start == pytest.approx(jump + 3, abs=0.5)
    assert "Gap in the recording" in affray.write_report([result], tmp_path / "r").read_text()
    for clip in (tmp_path / "r/media").glob("*.mp4"):
        assert reader.read_header_duration(clip) == pytest.approx(3, abs=0.2)
    (annotated,) = affray.annotate([result], tmp_path / "annotated")
    assert reader.read_header_duration(annotated) == pytest.approx(jump + 6, abs=0.2)


def test_scan_closing_index_is_ok(model, tmp_path):
    raw = write_video(tmp_path / "a.h264", FRAMES, options={"x264-params": "aud=1", "bf": "0"})
    delimiter = b"\0\0\0\1\x09"
    records = [b"HXVS" + struct.pack("<III", 160, 96, 0)]
    for index, payload in enumerate(raw.read_bytes().split(delimiter)[1:]):
        header = struct.pack("<III", len(delimiter + payload), 40 * index, 2 if index % 12 else 1)
        records.append(b"HXVF" + header + delimiter + payload)
    records.append(b"HXFI" + struct.pack("<III", 200_000, 6000, 0) + bytes(200_000))
    (tmp_path / "a.264").write_bytes(b"".join(records))
    assert scan_one_file(tmp_path / "a.264", model).status == "ok"


@pytest.mark.parametrize("suffix", ["ts", "mp4", "mkv", "avi", "h264", "flv"])
def test_scan_trailing_padding_is_ok(suffix, model, tmp_path):
    path = write_video(tmp_path / f"a.{suffix}", FRAMES[:50])
    path.write_bytes(path.read_bytes() + bytes(70_000))
    result = scan_one_file(path, model)
    assert (result.error, result.end_verified) == (None, suffix in ("mp4", "mkv", "avi"))


def test_scan_resume_after_read_error_scans_again(short_video, model, monkeypatch, tmp_path):
    decode_packet = reader.VideoReader._decode_packet

    def fail_midway(self, stream, packet):
        if packet is not None and self._packet_count == 60:
            raise OSError(errno.EIO, "Input/output error")
        return decode_packet(self, stream, packet)

    with monkeypatch.context() as patch:
        patch.setattr(reader.VideoReader, "_decode_packet", fail_midway)
        assert scan_one_file(short_video, model, resume=tmp_path).status == "partial"
    assert scan_one_file(short_video, model, resume=tmp_path).status == "ok"


def test_scan_iso_start_time_with_stray_file_times_the_video(short_video, model, tmp_path):
    (stray_file := tmp_path / "index.dat").write_text("not video")
    results = affray.scan([short_video, stray_file], model=model, start_time="2026-03-14 21:30")
    assert [result.started for result in results] == [datetime(2026, 3, 14, 21, 30), None]


def test_scan_ts_cut_inside_packet_is_partial(model, tmp_path):
    path = write_video(tmp_path / "a.ts", FRAMES)
    path.write_bytes(path.read_bytes()[: 188 * (path.stat().st_size // 376) + 2])
    assert "truncated" in scan_one_file(path, model).error


def test_clock_time_file_without_first_keyframe_counts_undecodable_video(model, tmp_path):
    source = write_video(tmp_path / "a.mp4", FRAMES, options={"g": "50", "sc_threshold": "0"})
    path = remux_video(source, tmp_path / "b.ts", lambda index, packet: packet if index else None)
    result = scan_one_file(path, model, start_time="2026-03-14T21:30:00")
    assert result.status == "partial"
    assert (result.clock_time(0) - result.started).total_seconds() == pytest.approx(49 / 25)


def test_scan_frequent_scene_cuts_is_ok(model, tmp_path):
    frames = [*FRAMES, *(255 - frame for frame in FRAMES), *FRAMES]
    result = scan_one_file(write_video(tmp_path / "a.mp4", frames), model)
    assert (result.status, result.unscored) == ("ok", [])
