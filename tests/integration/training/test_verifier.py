"""The verifier recipe, with pixel statistics in place of the encoder's features."""

import json

import numpy as np

import affray
from affray.inference.encoder import FEATURE_COUNT
from affray.inference.verifier import read_verifier
from affray.training.recipes import verifier


def encode_motion(crop):
    return np.full(FEATURE_COUNT, np.abs(np.diff(crop.astype(int), axis=0)).mean(), np.float32)


def test_train_verifier_recipe_cross_validates_each_clip_and_leaves_only_the_model(
    clip_directory, motion_model, tmp_path, monkeypatch
):
    monkeypatch.setattr(verifier, "require_encoder", lambda: encode_motion)
    directory, options = tmp_path / "verifier", {"pretrained": False}
    card = affray.train(
        clip_directory,
        directory,
        recipe="verifier",
        start_from=motion_model,
        options=options,
        folds=2,
    )
    assert read_verifier(directory)[0] == card
    assert (card.training["detector"], card.training["held_out_auc"]) == ("motion", 1)
    rows = map(json.loads, (directory / "held_out.jsonl").read_text().splitlines())
    assert {row["clip"] for row in rows} == {f"{index}.mp4" for index in range(12)}
    assert list(tmp_path.iterdir()) == [directory]
