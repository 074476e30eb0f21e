import numpy as np

from affray.reporting.charts import build_score_path
from affray.structures.results import ScoreSeries


def test_build_score_path_long_timeline_is_small_and_preserves_peak():
    timeline = ScoreSeries()
    timeline.times.extend(np.arange(90_000) * 0.4)
    timeline.scores.extend([0.1] * 90_000)
    timeline.scores[45_001] = 0.9
    path = build_score_path(timeline, 36_000)
    assert len(path) < 12_000
    assert "L500 10.0" in path
