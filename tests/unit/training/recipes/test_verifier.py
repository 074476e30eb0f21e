import numpy as np
import pytest

from affray.inference.encoder import FEATURE_COUNT
from affray.inference.verifier import VerifierHead
from affray.training.data.verifier_crops import EncodedSegment
from affray.training.recipes import verifier
from tests.support.training import build_cached_clip


@pytest.mark.parametrize(
    ("segment_count", "group_size", "expected_count"),
    [(20, 2, 20), (6, 1, 6), (4, 2, 4), (4, 4, 0), (2, 1, 0)],
)
def test_cross_validate_head_scores_no_segment_with_a_head_fitted_to_its_group(
    segment_count, group_size, expected_count, monkeypatch
):
    def list_training_groups(segments, prior, config):
        return {segment.clip.group for segment in segments}

    monkeypatch.setattr(verifier, "fit_head", list_training_groups)
    clips = [
        build_cached_clip(index, group=f"g{index // group_size}").clip
        for index in range(segment_count)
    ]
    features = np.zeros((2, FEATURE_COUNT), np.float32)
    segments = [EncodedSegment(clip, clip.fight, [0.5], features) for clip in clips]
    prior, config = VerifierHead(features[0], 0.0), verifier.VerifierTrainingConfig()
    held_out = verifier._cross_validate_head(segments, prior, config, 5, 0)
    assert len(held_out) == expected_count
    assert all(segment.clip.group not in groups for segment, groups in held_out)
