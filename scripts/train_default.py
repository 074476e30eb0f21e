"""Train the detector and the verifier that ship in the package.

    python -m scripts.train_default DATA --out DIR [--from MODEL]

DATA contains the training sets `surv-fight` and `ordinary`, and the development pool, whose tuning
half sets the thresholds. The results are DIR/default and DIR/verifier, and each earlier stage has
a directory beside them. Rerun the command to resume. It requires the verifier's encoder.
"""

import argparse
import logging
import tempfile
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file

import affray
from affray.detection.windows import compute_logit, shift_score
from affray.evaluation.metrics import find_lowest_threshold
from affray.inference.backends.torch import load_network
from affray.inference.model_directory import (
    FEATURES_FILE,
    HELD_OUT_SCORES_FILE,
    open_model_directory,
)
from affray.inference.verifier import read_verifier, write_verifier
from affray.training.config import apply_options
from affray.training.data import cache
from affray.training.embeddings import build_replay_set
from affray.training.export import build_card, publish_model, serialize_weights
from affray.training.recipes.classifier import DEFAULT_RECIPE
from affray.training.validation import (
    DEFAULT_THRESHOLD,
    HeldOutScore,
    choose_threshold,
    serialize_scores,
    summarise_scores,
)
from scripts import public_data

COMMAND = "python -m scripts.train_default DATA --out DIR"
JOINT_OPTIONS = {"joint": True, "window_loss": True, "batch_size": 12, "learning_rate": 6e-4}
JOINT_STAGES = (
    {"frozen_blocks": 0},
    {"frozen_blocks": 3, "calm_probabilities": (0.55, 0.2, 0.25)},
)
DETECTOR_FALSE_ALARM_RATE = 0.04
"""Measured on the tuning half. It is below the target of 5%, to allow for sampling error."""
VERIFIED_FALSE_ALARM_RATE = 0.017


def train_stage(table_path: Path, output_path: Path, **arguments: Any) -> Path:
    if not output_path.exists():
        affray.train(table_path, output_path, command=COMMAND, **arguments)
    return output_path


def train_student_model(label_table: Path, box_table: Path, directory: Path) -> Path:
    classifier = train_stage(label_table, directory / "classifier", folds=5, jobs=2)
    teacher = train_stage(box_table, directory / "full", recipe="boxes", start_from=classifier)
    options = {"devices": 2, "false_alarms": None}
    return train_stage(
        label_table, directory / "slim", recipe="slim", start_from=teacher, options=options
    )


def score_tuning_half(tuning_table: Path, **arguments: Any) -> list[HeldOutScore]:
    """Score at a threshold of 1, which confirms no candidate, so the scores suit any threshold."""
    return [
        HeldOutScore(Path(clip.path).name, clip.label, clip.group, "model", clip.score)
        for clip in affray.evaluate(tuning_table, threshold=1.0, **arguments).clips
        if clip.score is not None
    ]


def write_detector(
    stage_paths: Sequence[Path], data_directory: Path, tuning_table: Path, output_path: Path
) -> None:
    """Average the weights of `stage_paths`, enable the zoom, and set the threshold."""
    models = list(map(open_model_directory, stage_paths))
    network, states = load_network(models[-1]), [load_file(model.weights_path) for model in models]
    network.load_state_dict(
        {name: torch.stack([state[name].float() for state in states]).mean(0) for name in states[0]}
    )
    weights = serialize_weights(network)
    recipe = apply_options(replace(DEFAULT_RECIPE, architecture=network.config), {"zoom": True})
    clips = cache.fetch_clips(list(public_data.list_training_clips(data_directory)), DEFAULT_RECIPE)
    with tempfile.TemporaryDirectory(dir=output_path.parent) as directory_name:
        work_directory, untuned_path = Path(directory_name), Path(directory_name, "untuned")
        publish_model(work_directory, untuned_path, weights, recipe, build_card(weights, recipe))
        scores = score_tuning_half(tuning_table, model=untuned_path, verifier="none")
        threshold = choose_threshold(scores, DETECTOR_FALSE_ALARM_RATE, DEFAULT_THRESHOLD)
        summary = summarise_scores("Tuning half", scores, threshold)
        card = build_card(
            weights, recipe, threshold, models[-1].card.training | {"held_out": summary}
        )
        records = {
            HELD_OUT_SCORES_FILE: serialize_scores(scores),
            FEATURES_FILE: build_replay_set(clips, network),
        }
        publish_model(work_directory, output_path, weights, recipe, card, records)


def write_tuned_verifier(
    untuned_path: Path, detector_path: Path, tuning_table: Path, output_path: Path
) -> None:
    """Set the fusion's bias, so that the detector's threshold also suits the fused score."""
    card, head = read_verifier(untuned_path)
    threshold = open_model_directory(detector_path).card.threshold
    scores = score_tuning_half(tuning_table, model=detector_path, verifier=untuned_path)
    calm_scores = [row.score for row in scores if row.label == "calm"]
    fused_threshold = find_lowest_threshold(calm_scores, VERIFIED_FALSE_ALARM_RATE)
    shift = compute_logit(threshold) - compute_logit(fused_threshold)
    scores = [replace(row, score=shift_score(row.score, shift)) for row in scores]
    fusion = replace(card.fusion, bias=round(card.fusion.bias + shift, 4))
    summary = summarise_scores("Tuning half", scores, threshold)
    write_verifier(output_path, head, fusion, card.training | {"held_out": summary})
    (output_path / HELD_OUT_SCORES_FILE).write_bytes(serialize_scores(scores))
    logging.getLogger("affray").info("Wrote %s with %s", output_path, asdict(fusion))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--from", dest="start", type=Path, help="a distilled model with a box head")
    arguments = parser.parse_args()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("affray").setLevel(logging.INFO)
    data_directory, directory = arguments.data.resolve(), arguments.out
    directory.mkdir(parents=True, exist_ok=True)
    label_table, tuning_table = (
        public_data.write_csv(directory / name, public_data.list_label_rows(clips))
        for name, clips in (
            ("labels.csv", public_data.list_training_clips(data_directory)),
            ("tuning.csv", public_data.list_pool_clips(data_directory, "tuning")),
        )
    )
    box_rows = public_data.list_training_box_rows(data_directory)
    box_table = public_data.write_csv(directory / "boxes.csv", box_rows)

    stages = [arguments.start or train_student_model(label_table, box_table, directory)]
    for stage_number, options in enumerate(JOINT_STAGES, start=1):
        stage_arguments = {
            "recipe": "boxes",
            "start_from": stages[-1],
            "options": JOINT_OPTIONS | options,
        }
        stages.append(
            train_stage(box_table, directory / f"joint-{stage_number}", **stage_arguments)
        )
    detector_path = directory / "default"
    if not detector_path.exists():
        write_detector(stages[1:], data_directory, tuning_table, detector_path)
    options = {"pretrained": False, "false_alarms": None}
    untuned_path = directory / "untuned-verifier"
    # `night` has no fights, so the head would learn from it that darkness predicts calm.
    training_clips = public_data.list_training_clips(data_directory)
    daytime_rows = public_data.list_label_rows(
        clip for clip in training_clips if clip.group != "night"
    )
    daytime_table = public_data.write_csv(directory / "daytime.csv", daytime_rows)
    train_stage(
        daytime_table, untuned_path, recipe="verifier", start_from=detector_path, options=options
    )
    write_tuned_verifier(untuned_path, detector_path, tuning_table, directory / "verifier")


if __name__ == "__main__":
    main()
