"""The convolutional block attention module (Woo et al., 2018), over space and time."""

import torch
from torch import Tensor, nn

_REDUCTION_RATIO = 16


class CBAM3d(nn.Module):
    """Channel attention, then spatial attention. Preserves the shape [N, C, T, H, W]."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        hidden_width = max(4, channels // _REDUCTION_RATIO)
        # The attribute names are tensor keys of released models.
        self.channels = nn.Sequential(
            nn.Linear(channels, hidden_width), nn.ReLU(), nn.Linear(hidden_width, channels)
        )
        self.places = nn.Conv3d(2, 1, (3, 7, 7), padding=(1, 3, 3))

    def forward(self, x: Tensor) -> Tensor:
        channel_logits = self.channels(x.mean((2, 3, 4))) + self.channels(x.amax((2, 3, 4)))
        x = x * channel_logits.sigmoid()[:, :, None, None, None]
        spatial_logits = self.places(torch.stack([x.mean(1), x.amax(1)], dim=1))
        weighted: Tensor = x * spatial_logits.sigmoid()
        return weighted
