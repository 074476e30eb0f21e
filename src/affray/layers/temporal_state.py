"""Access to adjacent time steps, for temporal layers.

Features are [T * B, C, H, W] in time-major order, so adjacent steps are B rows apart.
"""

from collections.abc import Sequence

import torch
from torch import Tensor


class TemporalState:
    """The context of one forward pass over a batch of `clip_count` clips.

    A causal pass may continue an earlier one: `state` holds each temporal layer's last features,
    in execution order, and `fresh` [B] is true for the clips whose `state` is to be ignored.
    """

    def __init__(
        self, clip_count: int, fresh: Tensor | None = None, state: Sequence[Tensor] = ()
    ) -> None:
        self.clip_count = clip_count
        self._fresh = fresh
        self._state = state
        self.next_state: list[Tensor] = []

    def get_previous(self, x: Tensor) -> Tensor:
        """Return `x` delayed by one step. Without a stored state, the first step is repeated."""
        initial_step = x[: self.clip_count]
        if self._fresh is not None:
            stored_step = self._state[len(self.next_state)]
            initial_step = torch.where(self._fresh[:, None, None, None], initial_step, stored_step)
        self.next_state.append(x[-self.clip_count :])
        return torch.cat([initial_step, x[: -self.clip_count]])

    def drop_last_step(self, x: Tensor) -> Tensor:
        return x[: -self.clip_count]

    def drop_first_step(self, x: Tensor) -> Tensor:
        return x[self.clip_count :]

    def create_zero_step(self, x: Tensor) -> Tensor:
        """Return zeros in the shape of one step of `x`, for padding."""
        return torch.zeros_like(x[: self.clip_count])
