"""The default model's box branch: its motion features and the key frame, fused by CFAM."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torchvision.ops import Conv2dNormActivation

from affray.layers.box_head import BoxHead, BoxPredictions
from affray.layers.cfam import CFAM
from affray.layers.preprocessing import CONTRAST_EPSILON

_APPEARANCE_CHANNELS = (1, 12, 24, 32)
"""Pooling and three strided convolutions give stride 16, which is that of the motion features."""


class BoxBranch(nn.Module):
    """Motion features locate the moving people, and the key frame gives their extent."""

    def __init__(self, motion_channels: int, width: int) -> None:
        super().__init__()
        layers = (
            Conv2dNormActivation(*channels, 3, stride=2)
            for channels in pairwise(_APPEARANCE_CHANNELS)
        )
        self.appearance = nn.Sequential(*layers)
        self.fusion = CFAM(motion_channels + 1, _APPEARANCE_CHANNELS[-1], width)
        self.head = BoxHead(width, 1, depth=1)

    def forward(self, key_frames: Tensor, motion: Tensor, cells: Tensor) -> BoxPredictions:
        """`key_frames` is gray [N, 1, H, W], `motion` [N, C, h, w], and `cells` [N, h, w]."""
        x = F.avg_pool2d(key_frames.float(), 2, ceil_mode=True)
        x = x - x.mean((2, 3), keepdim=True)
        x = x / ((x * x).mean((2, 3), keepdim=True).sqrt() + CONTRAST_EPSILON)
        fused = self.fusion(torch.cat([motion, cells[:, None]], dim=1), self.appearance(x))
        predictions: BoxPredictions = self.head(fused)
        return predictions
