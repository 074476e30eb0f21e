import pytest

import affray
from affray.benchmark import StageTimer


def test_stage_timer_nested_iterators_get_exclusive_time():
    current_time = 0

    def delay_items(items, seconds):
        nonlocal current_time
        for item in items:
            current_time += seconds
            yield item

    timer = StageTimer("incidents", clock=lambda: current_time)
    frames = timer.measure_iterator("decoding", delay_items(range(3), 1))
    windows = timer.measure_iterator("model", delay_items(frames, 10))
    assert list(delay_items(windows, 100)) == [0, 1, 2]
    expected = {"decoding": 3, "scaling": 0, "model": 30, "refining": 0, "incidents": 300}
    assert timer.seconds == expected


@pytest.mark.parametrize("sample_seconds", [0, float("inf"), float("nan")])
def test_bench_invalid_duration_reports_parameter(sample_seconds):
    with pytest.raises(affray.AffrayError, match=f"sample_seconds .* got {sample_seconds}"):
        affray.bench(sample_seconds=sample_seconds)
