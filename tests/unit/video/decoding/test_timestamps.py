from itertools import accumulate, pairwise

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from affray.video.decoding.timestamps import MIN_JUMP_SECONDS, TimestampNormalizer

TIMESTAMPS = st.none() | st.floats(-1e6, 1e6) | st.integers(0, 50).map(lambda index: index / 25)


@pytest.mark.parametrize(
    ("timestamps", "expected"),
    [
        pytest.param([50, 50.1, 50.2], [0, 0.1, 0.2], id="non-zero start"),
        pytest.param([None, None, None], [0, 0.04, 0.08], id="all missing"),
        pytest.param([0, 0.1, None, None, 0.4], [0, 0.1, 0.2, 0.3, 0.4], id="some missing"),
        pytest.param([None, None, 7, 7.04], [0, 0.04, 0.08, 0.12], id="first missing"),
        pytest.param([0, 0, 0.2, 0.2, 0.4, 0.4], [0, 0.04, 0.2, 0.201, 0.4, 0.401], id="repeated"),
        pytest.param([0, 0.1, 3600, 3600.1], [0, 0.1, 0.2, 0.3], id="jump"),
        pytest.param([9, 9.1, 0, 0.1], [0, 0.1, 0.2, 0.3], id="reset"),
        pytest.param([0, 0.1, 9000, 0.3, 0.4], [0, 0.1, 0.2, 0.3, 0.4], id="outlier"),
        pytest.param([0, 0.2, 0.1, 0.3], [0, 0.2, 0.201, 0.3], id="jitter"),
        pytest.param([0, 0.1, 5, 5.1], [0, 0.1, 5, 5.1], id="pause"),
        pytest.param([0, 60, 120, 180], [0, 0.04, 60.04, 120.04], id="time-lapse"),
    ],
)
def test_normalize_timestamp_irregular_sequence_gives_expected_times(timestamps, expected):
    normalizer = TimestampNormalizer(0.04)
    assert list(map(normalizer.normalize_timestamp, timestamps)) == pytest.approx(expected)


def test_normalize_timestamp_unordered_pts_uses_dts():
    normalizer = TimestampNormalizer(0.1)
    times = [
        normalizer.normalize_timestamp(pts / 10, dts / 10)
        for dts, pts in enumerate([0, 3, 1, 2, 6, 4, 5, 9, 7, 8])
    ]
    assert times == sorted(set(times))
    assert times[-1] - times[-5] == pytest.approx(0.4)
    assert times[-1] == pytest.approx(0.9, abs=0.25)


@example([(1.0, -1.0), (0.0, -1e-300), (None, 0.0), (None, None)])
@given(st.lists(st.tuples(TIMESTAMPS, TIMESTAMPS), min_size=1, max_size=60))
def test_normalize_timestamp_any_input_increases_from_zero(timestamp_pairs):
    normalizer = TimestampNormalizer(0.04)
    times = [normalizer.normalize_timestamp(pts, dts) for pts, dts in timestamp_pairs]
    assert times[0] == 0 and all(earlier < later for earlier, later in pairwise(times))


@given(st.floats(-1e5, 1e5), st.lists(st.floats(0.004, MIN_JUMP_SECONDS - 0.01), max_size=60))
def test_normalize_timestamp_valid_input_preserves_intervals(origin, intervals):
    normalizer, expected = TimestampNormalizer(0.04), list(accumulate(intervals, initial=0.0))
    actual = [normalizer.normalize_timestamp(origin + time) for time in expected]
    assert actual == pytest.approx(expected, abs=1e-6)
