import numpy as np
import pytest

import affray
from affray.detection.scorers import create_scorer
from affray.inference.backends.torch import load_network
from affray.inference.model_directory import open_model_directory
from affray.structures.frame_group import FrameGroup
from affray.training.embeddings import embed_windows
from tests.support.training import TINY_CAUSAL_MODEL


def test_embed_windows_across_a_gap_gives_the_scores_of_a_scan():
    rng = np.random.default_rng(0)
    groups = [
        FrameGroup(
            start, start + 1, rng.integers(256, size=(3, 64, 112), dtype=np.uint8), (0, 0, 1, 1)
        )
        for start in [*range(10), *range(20, 23)]
    ]
    scorer = create_scorer(affray.load_model(TINY_CAUSAL_MODEL, backend="torch"))
    expected = list(scorer.score_labelled_clip(groups))
    actual = embed_windows(groups, load_network(open_model_directory(TINY_CAUSAL_MODEL)))
    assert actual.times.tolist() == pytest.approx([window.middle for window in expected])
    expected_scores = [window.score for window in expected]
    assert actual.logits.sigmoid().tolist() == pytest.approx(expected_scores, abs=1e-4)
