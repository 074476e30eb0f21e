"""Running a network on consecutive groups of one video."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn


class NetworkStream:
    """Passes a causal network's recurrent state from each call to the next."""

    def __init__(self, network: nn.Module) -> None:
        self._network = network
        self._device = next(network.parameters()).device
        self._fresh = torch.zeros(1, dtype=torch.bool, device=self._device)
        self._state: list[Tensor] = []

    def infer_groups(self, groups: NDArray[np.uint8]) -> Any:
        """Return the network's output, with a batch size of 1, for the next `groups` [T, ...]."""
        clip = torch.tensor(groups, device=self._device)[None]
        state_arguments = (self._fresh, self._state) if self._state else ()
        output = self._network(clip, *state_arguments)
        self._state = output.state
        return output
