"""Measure the effect of 30 verdicts on the default model, with `industrial` as the site.

    python -m benchmarks.site_learning DATA [--seeds 0 1 2 3 4]

It applies the fitting of `affray train DATA_DIR` directly to the clips, and writes no model.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from scipy.sparse.csgraph import connected_components

from affray.adaptation.comparison import compare_models
from affray.adaptation.memory_fit import VerdictSample, fit_memory
from affray.adaptation.site_training import load_network_without_memory
from affray.datasets.clip_discovery import find_clips
from affray.detection.frame_groups import FrameGroupReader
from affray.inference.model_directory import ModelDirectory, open_model_directory
from affray.layers.site_memory import SiteMemory
from affray.training.embeddings import embed_windows, read_replay_set

VERDICT_COUNT = 30
MIN_DUPLICATE_CORRELATION = 0.98
"""Two clips are near-duplicates if any pair of their frames, at 28x16, exceeds this correlation."""


def build_samples(directory: Path, base_model: ModelDirectory) -> list[VerdictSample]:
    """Return a sample for each clip in `directory`. Near-duplicates are in the same group."""
    network, card = load_network_without_memory(base_model), base_model.card
    clips = sorted(find_clips(directory), key=lambda clip: clip.path)
    embeddings, thumbnails = [], []
    for clip in clips:
        groups = list(FrameGroupReader(clip.path, card.input).read_groups())
        embeddings.append(embed_windows(groups, network))
        frames = np.stack([group.pixels[1] for group in groups])
        thumbnails.append(frames.reshape(-1, 16, 8, 28, 8).mean((2, 4)).reshape(len(frames), -1))
    with np.errstate(invalid="ignore"):  # A blank frame has no defined correlation.
        is_similar = np.corrcoef(np.concatenate(thumbnails)) > MIN_DUPLICATE_CORRELATION
    offsets = np.cumsum([0, *map(len, thumbnails[:-1])])
    adjacency = np.add.reduceat(np.add.reduceat(is_similar, offsets, 0), offsets, 1)
    _, group_ids = connected_components(adjacency)
    samples = []
    for windows, clip, group_id in zip(embeddings, clips, group_ids, strict=True):
        is_reviewed = torch.ones_like(windows.times, dtype=torch.bool)
        samples.append(
            VerdictSample(windows, is_reviewed, clip.fight, card.threshold, str(group_id))
        )
    return samples


def count_false_alarms(samples: Sequence[VerdictSample], memory: SiteMemory | None) -> int:
    """Return the number of false alarms at the threshold that gives 90% recall."""
    fight_scores = sorted(sample.compute_score(memory) for sample in samples if sample.is_fight)
    calm_scores = [sample.compute_score(memory) for sample in samples if not sample.is_fight]
    threshold = fight_scores[len(fight_scores) // 10]
    return sum(score >= threshold for score in calm_scores)


def count_detections(samples: Sequence[VerdictSample], memory: SiteMemory | None) -> int:
    return sum(sample.is_detected(memory) for sample in samples)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seeds", type=int, nargs="+", default=range(5))
    arguments = parser.parse_args()
    base_model = open_model_directory("default")
    replay_set, is_replay_fight = read_replay_set(base_model)
    samples = build_samples(arguments.data / "industrial", base_model)
    groups = sorted({sample.group for sample in samples}, key=int)
    detected_samples = [sample for sample in samples if sample.is_detected()]
    print(f"{len(samples)} clips in {len(groups)} groups")
    print("Seed | False verdicts | Test fights, calm | False alarms at 90% recall | Recommended")
    for seed in arguments.seeds:
        rng = np.random.default_rng(seed)
        training_groups = set(rng.permutation(groups)[: len(groups) // 2])
        candidates = [sample for sample in detected_samples if sample.group in training_groups]
        reviewed = [candidates[index] for index in rng.permutation(len(candidates))[:VERDICT_COUNT]]
        test_set = [sample for sample in samples if sample.group not in training_groups]
        memory = fit_memory(reviewed, replay_set)
        fight_count = sum(sample.is_fight for sample in test_set)
        comparison = compare_models(
            reviewed, replay_set, is_replay_fight, base_model.card.threshold
        )
        print(
            seed,
            f"{sum(not sample.is_fight for sample in reviewed)} of {len(reviewed)}",
            f"{fight_count}, {len(test_set) - fight_count}",
            f"{count_false_alarms(test_set, None)} to {count_false_alarms(test_set, memory)}",
            comparison.objection or "yes",
            sep=" | ",
        )
    false_alarms = [sample for sample in detected_samples if not sample.is_fight][:VERDICT_COUNT]
    fights = [sample for sample in samples if sample.is_fight]
    memory = fit_memory(false_alarms, replay_set)
    print(
        f"After {len(false_alarms)} false alarms alone: {count_detections(fights, None)} to "
        f"{count_detections(fights, memory)} of {len(fights)} fights are detected,\n"
        f"and {count_detections(false_alarms, memory)} of those false alarms are detected again"
    )


if __name__ == "__main__":
    main()
