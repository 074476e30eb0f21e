"""The classifier's loss."""

import torch
from torch import Tensor
from torch.nn import functional as F

from affray.layers.heads import pool_cells
from affray.models.classifier import ClassifierOutput
from affray.training.config import ClassifierRecipe
from affray.training.data.datasets import ClassifierBatch

_MIN_WEIGHTED_CELL_COUNT = 16
"""A smaller tile is weighted as if it had this many cells."""


def compute_classification_loss(
    output: ClassifierOutput, batch: ClassifierBatch, recipe: ClassifierRecipe
) -> Tensor:
    """Return equation 7 of the paper: the main loss plus the weighted auxiliary loss."""
    loss = _compute_tile_loss(output.cells, batch, recipe)
    if output.auxiliary is None:
        return loss
    auxiliary_loss = _compute_tile_loss(output.auxiliary, batch, recipe)
    return loss + recipe.training.auxiliary_weight * auxiliary_loss


def _compute_tile_loss(cells: Tensor, batch: ClassifierBatch, recipe: ClassifierRecipe) -> Tensor:
    """Return the mean cross-entropy of each group of each tile. Larger tiles weigh more."""
    cell_tiles = F.interpolate(batch.tiles[:, None].float(), cells.shape[-2:])
    all_tile_indices = torch.arange(batch.labels.shape[1], device=cells.device)
    is_in_tile = cell_tiles == all_tile_indices[:, None, None]  # [B, tiles, h, w]
    clip_indices, tile_indices = is_in_tile.any((2, 3)).nonzero(as_tuple=True)
    masks = is_in_tile[clip_indices, tile_indices, None]
    maps = cells[clip_indices]
    if recipe.training.window_loss:
        # The mean map is what a scan scores. Its weight equals that of all the groups.
        maps = torch.cat([maps, maps.mean(1, keepdim=True).expand_as(maps)], dim=1)
    logits = pool_cells(maps, recipe.architecture.sharpness, masks)  # [all tiles, T]
    labels = batch.labels[clip_indices, tile_indices, None].expand_as(logits)
    targets = labels + recipe.training.label_smoothing * (0.5 - labels)
    losses = F.binary_cross_entropy_with_logits(logits, targets, reduction="none").mean(1)
    weights = masks.sum((1, 2, 3)).clamp(min=_MIN_WEIGHTED_CELL_COUNT).sqrt()
    return (losses * weights).sum() / weights.sum()
