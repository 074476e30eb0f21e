"""Channel fusion and attention (CFAM): equations 3 to 8 of the localiser paper."""

from contextlib import nullcontext

import torch
from torch import Tensor, nn
from torchvision.ops import Conv2dNormActivation


class CFAM(nn.Module):
    """Fuses a motion and an appearance feature map, each [N, C, h, w], to [N, `width`, h, w]."""

    def __init__(self, motion_channels: int, appearance_channels: int, width: int) -> None:
        super().__init__()
        self.mix = nn.Sequential(
            Conv2dNormActivation(motion_channels + appearance_channels, width, 1),
            Conv2dNormActivation(width, width, 3),
        )
        self.alpha = nn.Parameter(torch.zeros(1))
        self.refine = nn.Sequential(
            Conv2dNormActivation(width, width, 3), Conv2dNormActivation(width, width, 1)
        )

    def forward(self, motion: Tensor, appearance: Tensor) -> Tensor:
        mixed = self.mix(torch.cat([motion, appearance], dim=1))
        fused: Tensor = self.refine(self.alpha * _apply_channel_attention(mixed) + mixed)
        return fused


def _apply_channel_attention(x: Tensor) -> Tensor:
    """Return softmax(F F^T) F, computed in float32: the Gram matrix overflows in float16."""
    device_type = x.device.type
    is_autocast = torch.is_autocast_enabled(device_type)
    with torch.autocast(device_type, enabled=False) if is_autocast else nullcontext():
        rows = x.flatten(2).float()  # [N, C, h * w]
        return ((rows @ rows.mT).softmax(-1) @ rows).reshape(x.shape).to(x.dtype)


class ConcatFusion(nn.Module):
    """Concatenation and a 1x1 convolution, which replace CFAM in its ablation."""

    def __init__(self, motion_channels: int, appearance_channels: int, width: int) -> None:
        super().__init__()
        self.mix = Conv2dNormActivation(motion_channels + appearance_channels, width, 1)

    def forward(self, motion: Tensor, appearance: Tensor) -> Tensor:
        mixed: Tensor = self.mix(torch.cat([motion, appearance], dim=1))
        return mixed
