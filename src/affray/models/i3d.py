"""I3D (Carreira and Zisserman, 2017): an ImageNet Inception, inflated over time.

The original inflates Inception v1. This is v3, whose weights timm publishes. Every layer is
padded, so that the feature map aligns with that of the appearance branch.
"""

from functools import partial
from typing import Any, NamedTuple

import timm
import torch
from torch import Tensor, nn
from torchvision.ops import Conv3dNormActivation

from affray.layers.cbam import CBAM3d
from affray.models.config import LocaliserConfig

PRETRAINED_NAME = "inception_v3.tv_in1k"


class _ConvSpec(NamedTuple):
    """A convolution. If `height` is above 1, its kernel also spans three frames."""

    channels: int
    height: int = 1
    width: int = 1
    stride: int = 1


# Padding is a separate layer, because PyTorch cannot pool an input smaller than the kernel.
_AVERAGE_POOL = [partial(nn.ZeroPad3d, (1, 1, 1, 1, 0, 0)), partial(nn.AvgPool3d, (1, 3, 3), 1)]
_SPATIAL_MAX_POOL = partial(nn.MaxPool3d, (1, 3, 3), (1, 2, 2), (0, 1, 1))
_MAX_POOL = partial(nn.MaxPool3d, 3, 2, 1)


# In a specification, a list is a sequence, and a tuple holds branches that are concatenated.
def _specify_inception_a(pool_channels: int) -> tuple[Any, ...]:
    return (
        _ConvSpec(64),
        [_ConvSpec(48), _ConvSpec(64, 5, 5)],
        [_ConvSpec(64), _ConvSpec(96, 3, 3), _ConvSpec(96, 3, 3)],
        [_AVERAGE_POOL, _ConvSpec(pool_channels)],
    )


def _specify_inception_c(inner_channels: int) -> tuple[Any, ...]:
    horizontal, vertical = _ConvSpec(inner_channels, 1, 7), _ConvSpec(inner_channels, 7, 1)
    return (
        _ConvSpec(192),
        [_ConvSpec(inner_channels), horizontal, _ConvSpec(192, 7, 1)],
        [_ConvSpec(inner_channels), vertical, horizontal, vertical, _ConvSpec(192, 1, 7)],
        [_AVERAGE_POOL, _ConvSpec(192)],
    )


_SPLIT_CONVOLUTIONS = _ConvSpec(384, 1, 3), _ConvSpec(384, 3, 1)
_INCEPTION_E = (
    _ConvSpec(320),
    [_ConvSpec(384), _SPLIT_CONVOLUTIONS],
    [_ConvSpec(448), _ConvSpec(384, 3, 3), _SPLIT_CONVOLUTIONS],
    [_AVERAGE_POOL, _ConvSpec(192)],
)
_STEM = [
    *(_ConvSpec(32, 3, 3, 2), _ConvSpec(32, 3, 3), _ConvSpec(64, 3, 3), _SPATIAL_MAX_POOL),
    *(_ConvSpec(80), _ConvSpec(192, 3, 3), _SPATIAL_MAX_POOL),
]
_INCEPTION_B = (
    _ConvSpec(384, 3, 3, 2),
    [_ConvSpec(64), _ConvSpec(96, 3, 3), _ConvSpec(96, 3, 3, 2)],
    _MAX_POOL,
)
_INCEPTION_D = (
    [_ConvSpec(192), _ConvSpec(320, 3, 3, 2)],
    [_ConvSpec(192), _ConvSpec(192, 1, 7), _ConvSpec(192, 7, 1), _ConvSpec(192, 3, 3, 2)],
    _MAX_POOL,
)
_STAGES = (
    [_STEM, *map(_specify_inception_a, (32, 64, 64))],
    [_INCEPTION_B, *map(_specify_inception_c, (128, 160, 160, 192))],
    [_INCEPTION_D, _INCEPTION_E, _INCEPTION_E],
)


class I3D(nn.Module):
    """Maps [N, 3, T, H, W] to [N, channels, H / 32, W / 32], with 3D-CBAM after each stage."""

    def __init__(self, config: LocaliserConfig) -> None:
        super().__init__()
        self.stages, self.attention = nn.ModuleList(), nn.ModuleList()
        self.channels = 3
        for spec in _STAGES:
            stage, self.channels = _build_layers(spec, self.channels, config)
            self.stages.append(stage)
            self.attention.append(CBAM3d(self.channels) if config.cbam else nn.Identity())

    def forward(self, x: Tensor) -> Tensor:
        for stage, attention in zip(self.stages, self.attention, strict=True):
            x = attention(stage(x))
        return x.mean(2)

    @torch.no_grad()
    def inflate_weights(self, inception_2d: nn.Module) -> None:
        """Spread each kernel of `inception_2d` evenly over time. Requires the full width."""
        types_3d, types_2d = (nn.Conv3d, nn.BatchNorm3d), (nn.Conv2d, nn.BatchNorm2d)
        targets = (layer for layer in self.stages.modules() if isinstance(layer, types_3d))
        sources = (layer for layer in inception_2d.modules() if isinstance(layer, types_2d))
        for layer, source in zip(targets, sources, strict=True):
            if isinstance(layer, nn.Conv3d):
                layer.weight.copy_(source.weight[:, :, None] / layer.kernel_size[0])
            else:
                layer.load_state_dict(source.state_dict())


def create_inception_2d(*, pretrained: bool) -> nn.Module:
    network: nn.Module = timm.create_model(PRETRAINED_NAME, pretrained=pretrained, aux_logits=False)
    return network


class _ConcatBranches(nn.ModuleList):
    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([branch(x) for branch in self], dim=1)


def _build_layers(spec: Any, channels: int, config: LocaliserConfig) -> tuple[nn.Module, int]:
    """Return the module that `spec` describes for `channels` inputs, and its output channels."""
    if isinstance(spec, _ConvSpec):
        kernel = 3 if spec.height > 1 else 1, spec.height, spec.width
        width, norm = config.scale_channels(spec.channels), partial(nn.BatchNorm3d, eps=1e-3)
        return Conv3dNormActivation(channels, width, kernel, spec.stride, norm_layer=norm), width
    if isinstance(spec, tuple):
        branches, widths = zip(
            *(_build_layers(child, channels, config) for child in spec), strict=True
        )
        return _ConcatBranches(branches), sum(widths)
    if isinstance(spec, list):
        sequence = nn.Sequential()
        for child in spec:
            layer, channels = _build_layers(child, channels, config)
            sequence.append(layer)
        return sequence, channels
    return spec(), channels
