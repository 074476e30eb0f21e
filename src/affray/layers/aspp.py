"""Atrous spatial pyramid pooling (Chen et al., 2017)."""

import torch
from torch import Tensor, nn
from torchvision.ops import Conv2dNormActivation

_DILATION_RATES = (2, 4, 6)
"""On a 7x7 feature map, larger rates would sample only padding."""


class ASPP(nn.Module):
    """A 1x1 branch, three dilated branches and a pooled one. Preserves the shape [N, C, h, w]."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        branch_channels = channels // 2
        self.branches = nn.ModuleList([Conv2dNormActivation(channels, branch_channels, 1)])
        for rate in _DILATION_RATES:
            self.branches.append(Conv2dNormActivation(channels, branch_channels, 3, dilation=rate))
        # One value per image is too few for batch norm.
        self.pooled = Conv2dNormActivation(channels, branch_channels, 1, norm_layer=None)
        self.merge = Conv2dNormActivation(5 * branch_channels, channels, 1)

    def forward(self, x: Tensor) -> Tensor:
        feature_maps = [branch(x) for branch in self.branches]
        pooled = self.pooled(x.mean((2, 3), keepdim=True)).expand_as(feature_maps[0])
        merged: Tensor = self.merge(torch.cat([*feature_maps, pooled], dim=1))
        return merged
