import pytest

import affray
from affray.errors import AffrayError
from tests.support.training import TINY_CAUSAL_MODEL

BOXES = {"recipe": "boxes", "start_from": TINY_CAUSAL_MODEL}
SLIM = {"recipe": "slim", "start_from": TINY_CAUSAL_MODEL}
LOCALISER = {"recipe": "localiser-paper"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"folds": 1}, "folds must be at least 2, got 1"),
        ({"jobs": 0}, "jobs must be at least 1, got 0"),
        ({"seed": -1}, "seed must be .*, got -1"),
        ({"recipe": "other"}, "no recipe 'other'. Choose from: boxes, default"),
        ({"jobs": 2, "options": {"devices": 2}}, "cannot be combined"),
        ({"options": {"box_width": 8}}, "--recipe boxes"),
        ({"options": {"inner_widths": "8"}}, "--recipe slim"),
        ({"options": {"memories": 8}}, "verdicts"),
        ({"start_from": TINY_CAUSAL_MODEL, "options": {"head_width": 8}}, "cannot change"),
        ({"recipe": "boxes"}, "requires --from"),
        (BOXES | {"options": {"fps": 5}}, "keeps the layers.* fps must be 7.5, got 5"),
        (BOXES | {"folds": 2}, "no folds"),
        (SLIM | {"start_from": "default"}, "already pruned"),
        (SLIM | {"options": {"inner_widths": "40,48,48,48,48,48"}}, "at most 32,96,144"),
        (SLIM | {"options": {"inner_widths": "24,48"}}, "each block"),
        (SLIM | {"options": {"head_width": 8}}, "keeps the layers"),
        (LOCALISER | {"folds": 2}, "no folds"),
        (LOCALISER | {"options": {"tsm": False}}, "no option 'tsm'"),
        (LOCALISER | {"options": {"width_multiplier": 2}}, "at most 1"),
        (LOCALISER | {"options": {"preprocessing": "gray"}}, "takes RGB"),
        (LOCALISER | {"start_from": "default"}, "not a localiser-paper model"),
        ({"recipe": "verifier", "options": {"epochs": 2}}, "no option 'epochs'"),
    ],
)
def test_train_invalid_arguments_are_rejected_before_reading_data(arguments, message, tmp_path):
    with pytest.raises(AffrayError, match=message):
        affray.train(tmp_path / "missing", tmp_path / "model", **arguments)
    assert list(tmp_path.iterdir()) == []
