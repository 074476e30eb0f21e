"""The classification head, which is also the auxiliary head, and its spatial pooling."""

import math

from torch import Tensor, nn


class ClassifierHead(nn.Module):
    """Computes each cell's fight logit: [N, C, h, w] to [N, h, w].

    The linear layer precedes pooling. With mean pooling the result is the same, and the cells are
    the class activation map. If `width` is None, there is no hidden layer.
    """

    def __init__(self, channels: int, width: int | None) -> None:
        super().__init__()
        self.expand: nn.Module = nn.Identity()
        if width is not None:
            self.expand = nn.Sequential(
                nn.Conv2d(channels, width, 1, bias=False), nn.BatchNorm2d(width), nn.SiLU()
            )
        self.classify = nn.Conv2d(width or channels, 2, 1)

    def forward(self, x: Tensor) -> Tensor:
        return self.classify_cells(self.expand(x))

    def classify_cells(self, expanded: Tensor) -> Tensor:
        logits: Tensor = self.classify(expanded)
        # Softmax over two classes is the sigmoid of their difference.
        return logits[:, 1] - logits[:, 0]


def pool_cells(cells: Tensor, sharpness: float, mask: Tensor | None = None) -> Tensor:
    """Pool `cells` [..., h, w] to [...], ignoring those where `mask` is false.

    A `sharpness` of 0 gives the mean. Otherwise log-mean-exp lets a small fight outweigh a large
    calm area.
    """
    if not sharpness:
        if mask is None:
            return cells.mean((-2, -1))
        return (cells * mask).sum((-2, -1)) / mask.sum((-2, -1))
    flattened = (cells if mask is None else cells.where(mask, -math.inf)).flatten(-2)
    return ((sharpness * flattened).logsumexp(-1) - math.log(flattened.shape[-1])) / sharpness
