"""A network's parameter count, arithmetic and latency for one clip."""

import time
from dataclasses import dataclass
from statistics import median

import torch
from torch.utils.flop_counter import FlopCounterMode

from affray.models.classifier import Classifier
from affray.structures.frame_group import GROUP_SIZE
from affray.training.config import ClassifierRecipe

_REPEAT_COUNT = 5


@dataclass(frozen=True)
class ModelProfile:
    parameters: int
    gmacs: float
    """Multiply-adds of the convolutions, in units of 10^9."""
    milliseconds: float
    """The median in eager PyTorch, as the paper timed it, without decoding."""


@torch.no_grad()
def profile_model(recipe: ClassifierRecipe, device: torch.device) -> ModelProfile:
    spec = recipe.input
    network = Classifier(recipe.architecture).to(device).eval()
    shape = 1, spec.groups, GROUP_SIZE, spec.height, spec.width
    clip = torch.zeros(shape, dtype=torch.uint8, device=device)
    with FlopCounterMode(display=False) as counter:
        network(clip)
    durations = []
    for _ in range(_REPEAT_COUNT):
        start_time = time.perf_counter()
        network(clip).logits.cpu()
        durations.append(time.perf_counter() - start_time)
    parameter_count = sum(parameter.numel() for parameter in network.parameters())
    return ModelProfile(parameter_count, counter.get_total_flops() / 2e9, 1000 * median(durations))
