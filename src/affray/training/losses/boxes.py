"""The detection loss: equations 9 to 17 of the localiser paper, for any `BoxHead`."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F
from torchvision.ops import complete_box_iou_loss

from affray.layers.box_head import BoxPredictions, compute_cell_centres

NO_BOX = -1
"""The class index of the rows that pad a frame's target boxes."""

_MAX_CENTRE_DISTANCE_CELLS = 1.5
"""A cell inside a box is positive if it is within this distance of the centre on both axes."""


class BoxLoss(NamedTuple):
    classes: Tensor
    """Cross-entropy, averaged over the classes and the positive cells."""
    corners: Tensor
    """CIoU loss, averaged over the positive cells."""
    objectness: Tensor
    """Cross-entropy, averaged over all cells, so that empty frames are negative examples."""

    @property
    def total(self) -> Tensor:
        return 0.4 * self.classes + 0.3 * self.corners + 0.3 * self.objectness


def compute_box_loss(predictions: BoxPredictions, boxes: Tensor, classes: Tensor) -> BoxLoss:
    """`boxes` [N, M, 4] are normalized corners, and `classes` [N, M] indices. M is at least 1."""
    grid_shape = predictions.objectness.shape[1:]
    is_positive, box_indices = assign_cells(boxes, classes != NO_BOX, *grid_shape)
    target_indices = is_positive.nonzero()[:, 0], box_indices[is_positive]
    logits = predictions.classes[is_positive]
    positive_count = max(len(logits), 1)
    class_targets = F.one_hot(classes[target_indices], logits.shape[-1]).float()
    class_losses = F.binary_cross_entropy_with_logits(logits, class_targets, reduction="none")
    ciou_losses = complete_box_iou_loss(predictions.corners[is_positive], boxes[target_indices])
    # A more accurate box gets a higher target, so that NMS keeps it and not its neighbours.
    objectness_targets = torch.zeros_like(predictions.objectness)
    objectness_targets[is_positive] = 1 - ciou_losses.detach().clamp(0, 1) / 2
    return BoxLoss(
        class_losses.mean(-1).sum() / positive_count,
        ciou_losses.sum() / positive_count,
        F.binary_cross_entropy_with_logits(predictions.objectness, objectness_targets),
    )


def assign_cells(boxes: Tensor, is_valid: Tensor, height: int, width: int) -> tuple[Tensor, Tensor]:
    """Return whether each cell is positive, and its index into `boxes`: two of [N, h, w].

    The cell nearest to a box's centre always matches it, however small the box. A cell that matches
    several boxes is assigned to the nearest. `is_valid` [N, M] is false for padding.
    """
    top_left, bottom_right = boxes[:, :, None, None].split(2, dim=-1)  # [N, M, 1, 1, 2]
    cell_centres = compute_cell_centres(height, width, boxes.device)
    offsets = (cell_centres - (top_left + bottom_right) / 2).abs()
    cell_offsets = offsets * boxes.new_tensor([width, height])
    is_inside = offsets < (bottom_right - top_left) / 2
    is_central = (is_inside & (cell_offsets < _MAX_CENTRE_DISTANCE_CELLS)).all(-1)  # [N, M, h, w]
    distances = cell_offsets.norm(dim=-1)
    is_nearest = distances == distances.amin((2, 3), keepdim=True)
    is_match = (is_central | is_nearest) & is_valid[:, :, None, None]
    return is_match.any(1), distances.where(is_match, torch.inf).argmin(1)
