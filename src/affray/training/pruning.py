"""Initialising a student: the teacher's most informative channels, refitted by least squares."""

import copy
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor, nn

from affray.layers.channel_pruning import select_inner_channels
from affray.layers.temporal_state import TemporalState
from affray.models.classifier import Classifier, flatten_time_major

_RIDGE_FACTOR = 1e-4
_TYPICAL_WEIGHT_RMS = 0.15
_MAX_ROW_COUNT = 40_000


@torch.no_grad()
def prune_channels(teacher: Classifier, widths: Sequence[int], groups: Tensor) -> dict[str, Tensor]:
    """Return the state dict of `teacher` pruned to `widths`, fitted on `groups` [B, T, 3, H, W].

    Each block in turn is fitted to the teacher's output, so it corrects the earlier blocks' errors.
    """
    student: Any = copy.deepcopy(teacher).eval()
    student_features = teacher_features = teacher.preprocess_groups(flatten_time_major(groups))

    def run_block(network: Any, index: int, x: Tensor) -> Tensor:
        x = x if index else network.stem(x)
        output: Tensor = network.blocks[index](x, TemporalState(len(groups)))
        return output

    for index, width in enumerate(widths):
        *_, gate, projection, norm = layers = student.get_inner_layers(index)
        teacher_features = run_block(teacher, index, teacher_features)
        with _capture_inputs(gate.conv_reduce, projection) as inputs:
            run_block(student, index, student_features)
        is_residual = student.blocks[index].is_residual
        targets = _sample_rows(
            teacher_features - student_features if is_residual else teacher_features
        )
        is_shifted = student.config.has_tsm(index)
        indices = _select_channels(_sample_rows(inputs[projection]), targets, width, is_shifted)
        # Fold the mean contribution of the pruned channels into the gate's bias.
        pruned_means = inputs[gate.conv_reduce].mean((0, 2, 3)).index_fill(0, indices, 0)
        gate.conv_reduce.bias += gate.conv_reduce.weight.flatten(1) @ pruned_means
        select_inner_channels(layers, indices)
        with _capture_inputs(projection) as inputs:
            run_block(student, index, student_features)
        _refit_projection(projection, norm, _sample_rows(inputs[projection]), targets)
        student_features = run_block(student, index, student_features)
    return dict(student.state_dict())


@contextmanager
def _capture_inputs(*layers: nn.Module) -> Iterator[dict[nn.Module, Tensor]]:
    """Yield a dictionary that receives the first argument of each of `layers` when it runs."""
    inputs: dict[nn.Module, Tensor] = {}

    def record_input(layer: nn.Module, arguments: tuple[Tensor, ...]) -> None:
        inputs.setdefault(layer, arguments[0])

    hooks = [layer.register_forward_pre_hook(record_input) for layer in layers]
    yield inputs
    for hook in hooks:
        hook.remove()


def _sample_rows(x: Tensor) -> Tensor:
    """Return [row_count, C]: the features of `x` [N, C, H, W] at evenly spaced positions."""
    rows = x.permute(0, 2, 3, 1).flatten(0, 2)
    return rows[torch.linspace(0, len(rows) - 1, min(len(rows), _MAX_ROW_COUNT)).long()].double()


def _select_channels(features: Tensor, targets: Tensor, count: int, is_shifted: bool) -> Tensor:
    """Greedily select `count` columns of `features` that minimise the residual of `targets`.

    If `is_shifted`, the first quarter of the channels is delayed by TSM, and must stay a quarter.
    """
    features = features - features.mean(0)
    gram, cross, channel_count = features.T @ features, features.T @ targets, features.shape[1]
    ridge = _RIDGE_FACTOR * gram.diag().mean()
    partitions = (torch.arange(channel_count) >= is_shifted * channel_count // 4).long()
    quotas = torch.tensor([is_shifted * count // 4, count - is_shifted * count // 4])
    is_selected = torch.zeros(channel_count, dtype=torch.bool)
    for _ in range(count):
        gains = cross.square().sum(1) / (gram.diag() + ridge)
        best = int(gains.where(~is_selected & (quotas[partitions] > 0), -1).argmax())
        coefficients = gram[:, best] / (gram[best, best] + ridge)
        gram, cross = gram - coefficients.outer(gram[best]), cross - coefficients.outer(cross[best])
        is_selected[best] = True
        quotas[partitions[best]] -= 1
    return is_selected.nonzero()[:, 0]


def _refit_projection(projection: Any, norm: Any, features: Tensor, targets: Tensor) -> None:
    """Fit `projection` and `norm` to map `features` to `targets`, by ridge regression.

    `norm` gets the true statistics, so that its output does not change when training starts.
    """
    centred = features - features.mean(0)
    gram = centred.T @ centred
    ridge = _RIDGE_FACTOR * gram.diag().mean() * torch.eye(len(gram))
    weights = torch.linalg.solve(gram + ridge, centred.T @ targets)
    # Adam's step size does not depend on a weight's scale, so match that of the other layers.
    scale = _TYPICAL_WEIGHT_RMS / weights.square().mean(0).sqrt().clamp(min=1e-6)
    outputs = features @ (weights * scale)
    projection.weight.copy_((weights * scale).T[..., None, None])
    norm.running_mean.copy_(outputs.mean(0))
    norm.running_var.copy_(outputs.var(0))
    norm.weight.copy_((outputs.var(0) + norm.eps).sqrt() / scale)
    norm.bias.copy_(targets.mean(0))


@torch.no_grad()
def recalibrate_batch_norm(network: nn.Module, batches: Iterable[Tensor]) -> None:
    """Set the running statistics of `network` to those of `batches`, preserving its outputs.

    Distillation leaves them stale, so fine-tuning would otherwise start from a different function.
    """
    moments: dict[Any, list[Tensor]] = {
        layer: [] for layer in network.modules() if isinstance(layer, nn.BatchNorm2d)
    }
    for groups in batches:
        with _capture_inputs(*moments) as inputs:
            network.eval()(groups)
        for norm, x in inputs.items():
            moments[norm].append(torch.stack([x.mean((0, 2, 3)), x.square().mean((0, 2, 3))]))
    for layer, batch_moments in moments.items():
        mean, mean_square = torch.stack(batch_moments).mean(0)
        variance = (mean_square - mean.square()).clamp(min=0)
        gain = layer.weight / (layer.running_var + layer.eps).sqrt()
        layer.bias += gain * (mean - layer.running_mean)
        layer.weight.copy_(gain * (variance + layer.eps).sqrt())
        layer.running_mean.copy_(mean)
        layer.running_var.copy_(variance)
