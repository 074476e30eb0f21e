"""Compare the default model's cost with the paper's, which scores a 2 s window every 0.4 s.

    python -m benchmarks.model_cost [--device cuda]

Both receive random frames, so motion gating never applies. The paper's model has random weights,
which cost the same as trained ones. CPU results are for one thread.
"""

import argparse
import tempfile
import time
from collections import deque
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from statistics import median

import numpy as np
import torch

from affray.detection.pipeline import DetectionPipeline, FixedConfig
from affray.detection.windows import WINDOW_GROUP_COUNT
from affray.inference.backends.torch import TorchBackend
from affray.inference.model import LoadedModel, load_model
from affray.models.classifier import Classifier
from affray.structures.frame_group import GROUP_SIZE, FrameGroup
from affray.training.export import build_card, save_model, serialize_weights
from affray.training.recipes.classifier import PAPER_RECIPE


def measure_cost(model: LoadedModel, video_seconds: float, clock: Callable[[], float]) -> float:
    """Return the milliseconds per second of video of the pipeline's full-frame stage."""
    spec, rng = model.card.input, np.random.default_rng(0)
    pixels = rng.integers(0, 255, (8, *spec.group_shape), np.uint8)
    group_count = round(video_seconds * spec.fps / GROUP_SIZE)
    boundaries = [index * GROUP_SIZE / spec.fps for index in range(group_count + 1)]
    groups = [
        FrameGroup(start, end, pixels[index % len(pixels)], (0, 0, 1, 1))
        for index, (start, end) in enumerate(pairwise(boundaries))
    ]
    # The paper's model runs no inference until it has a full window.
    step_count = group_count - (WINDOW_GROUP_COUNT - 1) * (model.card.model_type == "window")
    pipeline = DetectionPipeline(model, None, FixedConfig(model.card.threshold))
    start_time = clock()
    deque(pipeline.propose_windows(groups), maxlen=0)
    return 1000 * (clock() - start_time) / (step_count * GROUP_SIZE / spec.fps)


def compare_costs(
    title: str,
    default_model: LoadedModel,
    paper_model: LoadedModel,
    video_seconds: float,
    arguments: argparse.Namespace,
) -> None:
    clock = time.process_time if arguments.device == "cpu" else time.perf_counter
    rounds = [
        (
            measure_cost(default_model, 4 * video_seconds, clock),
            measure_cost(paper_model, video_seconds, clock),
        )
        for _ in range(1 + arguments.repeats)
    ][1:]  # The first round is the warm-up.
    default_median, paper_median = (median(column) for column in zip(*rounds, strict=True))
    ratios = [paper_cost / default_cost for default_cost, paper_cost in rounds]
    print(
        f"{title}: {default_median:.2f} ms against {paper_median:.1f} ms, "
        f"{median(ratios):.1f}x less ({min(ratios):.1f} to {max(ratios):.1f})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    network = Classifier(PAPER_RECIPE.architecture)
    weights = serialize_weights(network)
    card = build_card(weights, PAPER_RECIPE)
    eager_model = LoadedModel(card, TorchBackend(network, arguments.device))
    if arguments.device != "cpu":
        title = f"Against eager PyTorch at batch 1, on {torch.cuda.get_device_name()}"
        compare_costs(title, load_model(device=arguments.device), eager_model, 64, arguments)
        return
    with tempfile.TemporaryDirectory() as model_directory:
        save_model(Path(model_directory), weights, PAPER_RECIPE, card)
        default_model, paper_model = load_model(backend="openvino-f32"), load_model(model_directory)
        compare_costs("Both on OpenVINO in float32", default_model, paper_model, 6, arguments)
    compare_costs("As shipped, against eager PyTorch", load_model(), eager_model, 4, arguments)


if __name__ == "__main__":
    main()
