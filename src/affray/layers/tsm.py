"""The temporal shift module (Lin, Gan and Han, 2019)."""

from typing import Any

import torch
from torch import Tensor, nn

from affray.layers.temporal_state import TemporalState


class TemporalShift(nn.Module):
    """Shifts a quarter of the channels by one time step.

    An eighth is shifted in each direction or, if `causal`, the whole quarter is delayed.
    In training, the bidirectional form overwrites `x`.
    """

    def __init__(self, *, causal: bool) -> None:
        super().__init__()
        self.causal = causal

    def forward(self, x: Tensor, state: TemporalState) -> Tensor:
        fold_width = x.shape[1] // 8
        if self.causal:
            # On OpenVINO, a mask is much faster than splitting and concatenating.
            is_shifted = torch.arange(x.shape[1], device=x.device) < 2 * fold_width
            return state.get_previous(x).where(is_shifted[:, None, None], x)
        if self.training:
            shifted: Tensor = _InPlaceShift.apply(x, state.clip_count)
            return shifted
        delayed, advanced, unshifted = x.tensor_split([fold_width, 2 * fold_width], dim=1)
        from_past = torch.cat([state.create_zero_step(delayed), state.drop_last_step(delayed)])
        from_future = torch.cat([state.drop_first_step(advanced), state.create_zero_step(advanced)])
        return torch.cat([from_past, from_future, unshifted], dim=1)


class _InPlaceShift(torch.autograd.Function):
    """The bidirectional shift for training, which writes only the shifted channels.

    Autograd would allocate a full-size gradient for each slice, which is a third of a training
    step on the CPU. The exported graph cannot use this form, because it becomes a slow scatter.
    """

    @staticmethod
    def forward(context: Any, x: Tensor, clip_count: int) -> Tensor:
        context.clip_count = clip_count
        context.mark_dirty(x)
        return _shift_channels(x, clip_count)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return _shift_channels(gradients[0], -context.clip_count), None


def _shift_channels(x: Tensor, row_offset: int) -> Tensor:
    """Shift the first eighth of the channels by `row_offset` rows, and the second in reverse."""
    fold_width = x.shape[1] // 8
    folds = x[:, :fold_width], x[:, fold_width : 2 * fold_width]
    for channels, offset in zip(folds, (row_offset, -row_offset), strict=True):
        source, padding = slice(None, -offset), slice(None, offset)
        target = slice(offset, None)
        if offset < 0:
            source, target, padding = slice(-offset, None), slice(None, offset), target
        channels[target] = channels[source].clone()
        channels[padding] = 0
    return x
