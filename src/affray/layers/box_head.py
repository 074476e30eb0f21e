"""A one-stage, anchor-free detection head, for any feature map."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torchvision.ops import Conv2dNormActivation

_INITIAL_OBJECTNESS_LOGIT = -3.0
"""Negative, because most cells contain no object."""


class BoxPredictions(NamedTuple):
    """One box from each cell of an h x w feature map, always in float32."""

    corners: Tensor
    """[N, h, w, 4] x1, y1, x2, y2, normalized to the input. They may lie outside 0 to 1."""
    objectness: Tensor
    """[N, h, w] logits."""
    classes: Tensor
    """[N, h, w, class_count] logits."""

    def decode_boxes(self) -> Tensor:
        """Return [N, h * w, 4 + class_count]: clamped corners, then a score for each class."""
        scores = self.objectness.sigmoid()[..., None] * self.classes.sigmoid()
        return torch.cat([self.corners.clamp(0, 1), scores], dim=-1).flatten(1, 2)


class BoxHead(nn.Module):
    """A regression tower and a classification tower, each of `depth` 3x3 convolutions."""

    def __init__(self, channels: int, class_count: int, *, depth: int = 2) -> None:
        super().__init__()

        def create_tower(bias: list[float]) -> nn.Sequential:
            layers = [Conv2dNormActivation(channels, channels, 3) for _ in range(depth)]
            return nn.Sequential(*layers, _create_output_layer(channels, bias))

        # The attribute names are tensor keys of released models.
        self.where = create_tower([0.0, 0.0, -1.0, -1.0])
        self.what = create_tower([_INITIAL_OBJECTNESS_LOGIT, *[0.0] * class_count])

    def forward(self, x: Tensor) -> BoxPredictions:
        regression, logits = (
            tower(x).permute(0, 2, 3, 1).float() for tower in (self.where, self.what)
        )
        height, width = x.shape[-2:]
        centres = compute_cell_centres(height, width, x.device)
        centres = centres + regression[..., :2] / regression.new_tensor([width, height])
        half_size = regression[..., 2:].sigmoid() / 2
        corners = torch.cat([centres - half_size, centres + half_size], -1)
        return BoxPredictions(corners, logits[..., 0], logits[..., 1:])

    @torch.no_grad()
    def remap_classes(self, source_indices: Sequence[int | None]) -> None:
        """Replace the classes. New class `i` copies old class `source_indices[i]`, unless None."""
        old_layer: Any = self.what[-1]
        new_layer = _create_output_layer(old_layer.in_channels, [0.0] * (1 + len(source_indices)))
        # Row 0 is the objectness.
        for row, source_index in enumerate([-1, *source_indices]):
            if source_index is not None:
                new_layer.weight[row] = old_layer.weight[1 + source_index]
                new_layer.get_parameter("bias")[row] = old_layer.bias[1 + source_index]
        self.what[-1] = new_layer


def _create_output_layer(channels: int, bias: list[float]) -> nn.Conv2d:
    layer = nn.Conv2d(channels, len(bias), 1)
    nn.init.normal_(layer.weight, std=0.01)
    layer.bias = nn.Parameter(torch.tensor(bias))
    return layer


def compute_cell_centres(height: int, width: int, device: torch.device) -> Tensor:
    """Return [`height`, `width`, 2]: normalized x and y."""
    x, y = ((torch.arange(size, device=device) + 0.5) / size for size in (width, height))
    return torch.stack(torch.meshgrid(x, y, indexing="xy"), dim=-1)
