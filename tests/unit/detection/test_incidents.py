from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from affray.detection.pipeline import DetectionPipeline, FixedConfig
from tests.support.models import score_script

scripts = st.lists(st.tuples(st.sampled_from(".~# "), st.integers(1, 14)), max_size=12).map(
    lambda runs: "".join(character * count for character, count in runs)
)


def detect_incidents(model, windows, threshold):
    return list(DetectionPipeline(model, None, FixedConfig(threshold)).detect_incidents(windows))


@pytest.mark.parametrize(
    ("script", "expected_ranges"),
    [
        pytest.param("." * 20, [], id="calm"),
        pytest.param("." * 10 + "##" + "." * 10, [], id="short spike"),
        pytest.param("~" * 20, [], id="under threshold"),
        pytest.param("." * 10 + "#" * 10 + "." * 20, [(4, 8)], id="one fight"),
        pytest.param("#" * 5 + "~" * 30 + "#" * 5, [(0, 16)], id="over release threshold"),
        pytest.param("#" * 5 + "." * 9 + "#" * 5, [(0, 7.6)], id="short pause"),
        pytest.param("#" * 5 + "." * 15 + "#" * 5, [(0, 2), (8, 10)], id="two fights"),
        pytest.param("#" * 5 + " " * 20 + "#" * 5, [(0, 2), (10, 12)], id="gap"),
        pytest.param("##", [(0, 0.8)], id="one-second clip"),
        pytest.param("#    .....", [], id="single group"),
    ],
)
def test_detect_incidents_script_gives_expected_ranges(model, script, expected_ranges):
    incidents = detect_incidents(model, score_script(model, script), 0.7)
    assert [(incident.start, incident.end) for incident in incidents] == expected_ranges
    for incident in incidents:
        assert incident.start <= incident.peak <= incident.end and incident.score >= 0.7


@given(scripts, st.floats(0.1, 0.9))
def test_detect_incidents_are_disjoint_and_cover_scores_over_threshold(model, script, threshold):
    windows = score_script(model, script)
    incidents = detect_incidents(model, windows, threshold)
    assert all(earlier.end <= later.start for earlier, later in pairwise(incidents))
    for incident in incidents:
        assert incident.start <= incident.peak <= incident.end and incident.score >= threshold
    for window in (window for window in windows if window.score >= threshold):
        assert any(
            incident.start < window.end
            and incident.end > window.start
            and incident.score >= window.score
            for incident in incidents
        )
