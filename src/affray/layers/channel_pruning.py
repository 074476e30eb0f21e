"""Reducing a block's cost: fewer inner channels, and Hardswish, which needs no exponential."""

from collections.abc import Sequence
from typing import Any

from torch import Tensor, nn

_PER_CHANNEL_TENSOR_NAMES = ("weight", "bias", "running_mean", "running_var")


def select_inner_channels(layers: Sequence[Any], indices: Tensor) -> None:
    """Prune the seven `layers` of `Classifier.get_inner_layers` to the channels at `indices`."""
    expansion, expansion_norm, depthwise, depthwise_norm, gate, projection, _ = layers
    channel_count = len(indices)
    for layer in (expansion, expansion_norm, depthwise, depthwise_norm, gate.conv_expand):
        for name in _PER_CHANNEL_TENSOR_NAMES:
            if (tensor := getattr(layer, name, None)) is not None:
                selected = tensor.data[indices]
                is_parameter = isinstance(tensor, nn.Parameter)
                setattr(layer, name, nn.Parameter(selected) if is_parameter else selected)
    for layer in (gate.conv_reduce, projection):
        layer.weight, layer.in_channels = nn.Parameter(layer.weight.data[:, indices]), channel_count
    depthwise.groups = depthwise.in_channels = channel_count
    for layer in (expansion, depthwise, gate.conv_expand):
        layer.out_channels = channel_count
    for layer in (expansion_norm, depthwise_norm):
        layer.num_features, layer.act = channel_count, nn.Hardswish()
