"""CSPDarkNet-Tiny, the backbone of YOLOv4-tiny (Wang, Bochkovskiy and Liao, 2021)."""

from functools import partial

import torch
from torch import Tensor, nn
from torchvision.ops import Conv2dNormActivation

from affray.models.config import LocaliserConfig

_create_conv = partial(Conv2dNormActivation, activation_layer=partial(nn.LeakyReLU, 0.1))


class CSPDarkNetTiny(nn.Sequential):
    """Maps [N, 3, H, W] to [N, channels, H / 32, W / 32]."""

    def __init__(self, config: LocaliserConfig) -> None:
        stem_channels = config.scale_channels(64)
        super().__init__(
            _create_conv(3, stem_channels // 2, 3, stride=2),
            _create_conv(stem_channels // 2, stem_channels, 3, stride=2),
            *(_CSPBlock(stem_channels * factor) for factor in (1, 2, 4)),
            _create_conv(8 * stem_channels, 8 * stem_channels, 3),
        )
        self.channels = 8 * stem_channels


class _CSPBlock(nn.Module):
    """A cross-stage partial block, which doubles the channel count and halves the resolution."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        split_channels = channels // 2
        self.enter = _create_conv(channels, channels, 3)
        self.first, self.second = (
            _create_conv(split_channels, split_channels, 3),
            _create_conv(split_channels, split_channels, 3),
        )
        self.merge = _create_conv(channels, channels, 1)
        self.pool = nn.MaxPool2d(2, ceil_mode=True)

    def forward(self, x: Tensor) -> Tensor:
        x = self.enter(x)
        first = self.first(x.chunk(2, dim=1)[1])
        merged = self.merge(torch.cat([self.second(first), first], dim=1))
        pooled: Tensor = self.pool(torch.cat([x, merged], dim=1))
        return pooled
