import json
import time
from functools import partial

import pytest

import affray
from affray.benchmark import MAX_CPU_UTILISATION, STAGES
from affray.detection.pipeline import DetectionPipeline
from tests.support.cameras import write_room_video

INJECTED_SECONDS_PER_WINDOW = 0.03


def test_bench_attributes_injected_cpu_time_to_its_stage(
    motion_model, run_cli, monkeypatch, tmp_path, tmp_path_factory
):
    original_refine_windows = DetectionPipeline.refine_windows

    def refine_windows_slowly(*args, **kwargs):
        for window in original_refine_windows(*args, **kwargs):
            deadline = time.thread_time() + INJECTED_SECONDS_PER_WINDOW
            while time.thread_time() < deadline:
                pass
            yield window

    video = write_room_video(tmp_path_factory.mktemp("video") / "a.mp4", 6, (0, 6))
    (scan_result,) = affray.scan(video, model=motion_model)
    windows_per_second = len(scan_result.timeline.scores) / scan_result.duration
    injected_cost = 1000 * INJECTED_SECONDS_PER_WINDOW * windows_per_second
    monkeypatch.setattr(DetectionPipeline, "refine_windows", refine_windows_slowly)
    monkeypatch.setattr(affray, "bench", partial(affray.bench, sample_seconds=12))

    result = json.loads(run_cli("bench", video, "--model", motion_model, "--json").stdout)
    stages, core_count = result["stages"], result["cores"]
    assert tuple(stages) == STAGES == ("decoding", "scaling", "model", "refining", "incidents")
    assert 0.95 * injected_cost < stages["refining"] < 1.5 * injected_cost
    assert 0 < stages["decoding"] < injected_cost and 0 < stages["model"] < injected_cost
    assert 0 < result["scan_speed"] < 1.05 * core_count * 1000 / injected_cost
    expected_camera_count = MAX_CPU_UTILISATION * core_count * 1000 / result["camera_cost"]
    assert result["cameras"] == pytest.approx(expected_camera_count - 0.5, rel=0.02, abs=0.6)
    assert not list(tmp_path.iterdir())


def test_bench_missing_video_reports_error(motion_model, run_cli):
    result = run_cli("bench", "missing.mp4", "--model", motion_model)
    assert "Cannot benchmark" in result.stderr and "cannot open the file" in result.stderr
