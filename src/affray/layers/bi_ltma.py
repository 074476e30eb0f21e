"""Bi-directional long-term motion attention: equations 2 to 6 of the classifier paper."""

import torch
from torch import Tensor, nn

from affray.layers.temporal_state import TemporalState


class BiLTMA(nn.Module):
    """Weights features by their change between groups. Preserves the shape [T * B, C, H, W].

    The defaults are the paper's. `causal` compares each group with the previous one instead of the
    next. `rescale` divides the output by its initial gain, to match pretrained statistics.
    """

    def __init__(
        self,
        channels: int,
        *,
        causal: bool = False,
        bidirectional: bool = True,
        spatial: bool = True,
        drop_connect: float = 0.2,
        shortcut: bool = True,
        rescale: bool = False,
    ) -> None:
        super().__init__()
        self.causal, self.bidirectional, self.spatial = causal, bidirectional, spatial
        self.shortcut, self.rescale = shortcut, rescale
        width = channels // 2
        self.reduce = nn.Sequential(
            nn.Conv2d(channels, width, 1, bias=False), nn.BatchNorm2d(width)
        )
        self.align = nn.Conv2d(width, width, 3, padding=1, groups=width, bias=False)
        self.restore = nn.Sequential(
            nn.Conv2d(width, channels, 1, bias=False), nn.BatchNorm2d(channels)
        )
        self.drop_connect = nn.Dropout(drop_connect)

    def forward(self, x: Tensor, state: TemporalState) -> Tensor:
        motions = self._compute_motions(self.reduce(x), state)
        if not self.spatial:
            motions = [motion.mean((2, 3), keepdim=True) for motion in motions]
        # One pass for both directions, so that they share batch statistics as well as weights.
        attention = self.restore(torch.cat(motions)).sigmoid()
        if self.bidirectional:
            attention = 0.5 * (attention[: x.shape[0]] + attention[x.shape[0] :])
        output: Tensor = self.drop_connect(attention * x)
        if self.shortcut:
            output = x + output
        return output / (0.5 + self.shortcut) if self.rescale else output

    def _compute_motions(self, reduced: Tensor, state: TemporalState) -> list[Tensor]:
        if self.causal:
            earlier, later = state.get_previous(reduced), reduced
        else:
            earlier, later = state.drop_last_step(reduced), state.drop_first_step(reduced)
        motions = [self.align(later) - earlier]
        if self.bidirectional:
            motions.append(self.align(earlier) - later)
        if self.causal:
            return motions
        return [torch.cat([motion, state.create_zero_step(reduced)]) for motion in motions]
