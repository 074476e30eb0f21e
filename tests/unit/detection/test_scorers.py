from dataclasses import replace
from typing import get_args

import numpy as np
import pytest

from affray.detection import scorers
from affray.detection.frame_groups import FrameGroupReader
from affray.errors import ModelError
from affray.inference.model_card import ModelType
from tests.support.cameras import generate_room_frames
from tests.support.models import ScriptedBackend, score_script
from tests.support.video import generate_moving_square, write_video


def test_scorer_classes_cover_every_model_type():
    assert set(scorers.SCORER_CLASSES) == set(get_args(ModelType))


def test_causal_scorer_window_score_is_sigmoid_of_mean_logit(model):
    (window,) = score_script(model, "###..")
    assert window.score == pytest.approx(1 / (1 + np.exp(-0.6)), abs=1e-4)


def test_window_scorer_window_score_is_mean_probability(model):
    window_model = replace(model, card=replace(model.card, model_type="window"))
    high, low = 1 / (1 + np.exp([-3, 3]))
    scores = [window.score for window in score_script(window_model, "###...")]
    assert scores == pytest.approx([0.6 * high + 0.4 * low, 0.4 * high + 0.6 * low], abs=1e-4)


def test_causal_scorer_gap_resets_recurrent_state(model):
    backend = ScriptedBackend()
    score_script(model, "..... .....", backend)
    assert backend.stream_count == 2


def test_score_windows_nan_output_raises(model):
    with pytest.raises(ModelError, match="NaN"):
        score_script(model, "..?..")


def test_motion_gate_skips_still_groups_and_preserves_moving_ones(model, monkeypatch, tmp_path):
    frames = [next(generate_room_frames(1))] * 200
    frames += generate_moving_square(4, 10, (224, 128), jitter=12)
    path = write_video(tmp_path / "a.mp4", frames, 10)
    groups = list(FrameGroupReader(path, model.card.input).read_groups())
    scorer = scorers.CausalScorer(model)
    gated = [outputs for _, outputs in scorer.infer_segment(groups)]
    monkeypatch.setattr(scorers, "is_still", lambda group: False)
    ungated = [outputs for _, outputs in scorer.infer_segment(groups)]
    assert len({id(outputs) for outputs in gated[8:49]}) == 1
    for actual, expected in zip(gated[50:], ungated[50:], strict=True):
        assert np.array_equal(actual.cells, expected.cells)
    assert np.allclose(gated[20].logits, ungated[20].logits, atol=0.2)
