"""Conversion of 8-bit gray frame groups to the network's input, inside the exported graph.

Each function takes and returns [N, 3, H, W].
"""

from collections.abc import Callable

import torch
from timm.data.constants import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD
from torch import Tensor

CONTRAST_EPSILON = 0.03 * 255
"""Gray levels added to a standard deviation, so that noise in a flat image is not amplified."""


def normalize_frames(groups: Tensor) -> Tensor:
    """Normalize as for ImageNet. In the paper's frame grouping, three gray frames replace RGB."""
    x = groups.float() / 255
    mean, std = x.new_tensor(IMAGENET_DEFAULT_MEAN), x.new_tensor(IMAGENET_DEFAULT_STD)
    return (x - mean[:, None, None]) / std[:, None, None]


def compute_frame_differences(groups: Tensor) -> Tensor:
    """Return the pairwise differences within each group, normalized for brightness and contrast.

    Static content cancels out, so the model cannot learn a camera's background.
    """
    x = groups.float()
    x = x - x.mean((2, 3), keepdim=True)
    std = (x * x).mean((1, 2, 3), keepdim=True).sqrt()
    first, middle, last = x.split(1, dim=1)
    differences = torch.cat([first - middle, first - last, last - middle], dim=1)
    differences = differences * (8 / (std + CONTRAST_EPSILON))
    # Compresses large values like asinh, but with operations that are vectorised.
    return differences / (1 + differences.abs()).sqrt()


PREPROCESSING_FUNCTIONS: dict[str, Callable[[Tensor], Tensor]] = {
    "gray": normalize_frames,
    "differences": compute_frame_differences,
}
"""By the `preprocessing` value of a model card."""
