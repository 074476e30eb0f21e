"""Averaging networks with the same initialisation: much of an ensemble's gain, at no cost."""

import logging
from collections.abc import Sequence
from statistics import fmean

import torch
from safetensors.torch import load
from torch import nn

from affray.training.config import ClassifierRecipe
from affray.training.data.cache import CachedClip
from affray.training.data.datasets import ClassifierDataset
from affray.training.export import load_weights, serialize_weights
from affray.training.task import TrainingTask

log = logging.getLogger(__name__)

_MAX_BATCH_COUNT = 40
_MAX_LOSS_RATIO = 1.15
"""The average of networks that have diverged is useless, which shows as a higher loss."""


def average_weights(
    all_weights: Sequence[bytes], task: TrainingTask[CachedClip, ClassifierRecipe]
) -> bytes | None:
    """Return the mean of `all_weights`, or None if the last, from `task`, has a far lower loss."""
    last_network, mean_network = (load_weights(all_weights[-1], task.recipe) for _ in range(2))
    states = [load(weights) for weights in all_weights]
    with torch.no_grad():
        for name, parameter in mean_network.named_parameters():
            parameter.copy_(torch.stack([state[name].float() for state in states]).mean(0))
    last_loss, mean_loss = _update_batch_norm([last_network, mean_network], task)
    is_accepted = mean_loss <= _MAX_LOSS_RATIO * last_loss
    log.info(
        "The mean of %d networks has a loss of %.3f, and the last network %.3f. Keeping the %s.",
        *(len(all_weights), mean_loss, last_loss, "mean" if is_accepted else "last"),
    )
    return serialize_weights(mean_network.cpu()) if is_accepted else None


@torch.no_grad()
def _update_batch_norm(
    networks: Sequence[nn.Module], task: TrainingTask[CachedClip, ClassifierRecipe]
) -> list[float]:
    """Re-estimate the running statistics of `networks` on new samples, and return their losses.

    `swa_utils.update_bn` would enable dropout, and need a second pass for the losses.
    """
    for network in networks:
        network.to(task.device).to(memory_format=torch.channels_last)
        for layer in network.modules():
            if isinstance(layer, nn.BatchNorm2d):
                layer.reset_running_stats()
                layer.momentum = None
                layer.train()
    batches = ClassifierDataset(task.clips, task.recipe, task.seed + 1)
    losses = []
    for step in range(min(_MAX_BATCH_COUNT, len(batches))):
        batch = batches[step].to(task.device)
        losses.append([task.compute_loss(network, batch).item() for network in networks])
    return [fmean(column) for column in zip(*losses, strict=True)]
