"""The classifier: EfficientNet-B0 with Bi-LTMA and TSM in its blocks."""

from collections.abc import Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

import timm
import torch
from torch import Tensor, nn

from affray.layers.bi_ltma import BiLTMA
from affray.layers.box_head import BoxPredictions
from affray.layers.channel_pruning import select_inner_channels
from affray.layers.heads import ClassifierHead, pool_cells
from affray.layers.preprocessing import PREPROCESSING_FUNCTIONS
from affray.layers.site_memory import SiteMemory
from affray.layers.temporal_state import TemporalState
from affray.layers.tsm import TemporalShift
from affray.models.box_branch import BoxBranch
from affray.models.config import AUXILIARY_BLOCK_INDEX, B0_BLOCK_COUNT, ClassifierConfig

BACKBONE_NAME = "efficientnet_b0.ra_in1k"


class TemporalMBConv(nn.Module):
    """The block of the paper's Figure 4, built from the layers of timm's block `source`."""

    def __init__(self, source: Any, index: int, config: ClassifierConfig) -> None:
        super().__init__()
        if hasattr(source, "conv_pwl"):
            before_shift = [source.conv_pw, source.bn1]
            after_shift = [source.conv_dw, source.bn2, source.se, source.conv_pwl, source.bn3]
        else:  # B0's first block has no expansion.
            before_shift = [source.conv_dw, source.bn1]
            after_shift = [source.se, source.conv_pw, source.bn2]
        # The attribute names are tensor keys of released models.
        self.ltma = None
        if config.has_ltma(index):
            self.ltma = BiLTMA(
                before_shift[0].in_channels,
                causal=config.causal,
                bidirectional=config.bidirectional,
                spatial=config.spatial,
                drop_connect=config.drop_connect,
                shortcut=config.shortcut,
                rescale=config.rescale,
            )
        self.first = nn.Sequential(*before_shift)
        self.shift = TemporalShift(causal=config.causal) if config.has_tsm(index) else None
        self.rest = nn.Sequential(*after_shift)
        self.is_residual: bool = source.has_skip
        self.channels: int = after_shift[-1].num_features

    def forward(self, x: Tensor, state: TemporalState) -> Tensor:
        branch = self.first(x if self.ltma is None else self.ltma(x, state))
        output: Tensor = self.rest(branch if self.shift is None else self.shift(branch, state))
        return x + output if self.is_residual else output


class ClassifierOutput(NamedTuple):
    logits: Tensor
    """[B, T] each group's fight logit."""
    cells: Tensor
    """[B, T, h, w] the class activation map."""
    state: list[Tensor]
    """A causal model's recurrent state, for its next call."""
    auxiliary: Tensor | None
    """[B, T, h, w] the auxiliary classifier's activation map, in training only."""
    boxes: Tensor | None
    """[B, T, h * w, 5] corners and a score for each cell, in each group's last frame."""
    box_predictions: BoxPredictions | None
    """`boxes` before decoding, for the loss, with T * B rows in time-major order."""
    embeddings: Tensor
    """[B, T, head_width] the spatial mean of the head's features."""


class Classifier(nn.Module):
    def __init__(self, config: ClassifierConfig, *, pretrained: bool = False) -> None:
        """If `pretrained`, download the backbone's ImageNet weights from Hugging Face."""
        super().__init__()
        backbone: Any = timm.create_model(BACKBONE_NAME, pretrained=pretrained)
        sources = islice(chain.from_iterable(backbone.blocks), config.blocks)
        blocks = [TemporalMBConv(source, index, config) for index, source in enumerate(sources)]
        self.config = config
        self.stem = nn.Sequential(backbone.conv_stem, backbone.bn1)
        self.blocks = nn.ModuleList(blocks)
        for index, inner_width in enumerate(config.inner_widths):
            select_inner_channels(self.get_inner_layers(index), torch.arange(inner_width))
        self.head = ClassifierHead(blocks[-1].channels, config.head_width)
        if (config.blocks, config.head_width) == (B0_BLOCK_COUNT, backbone.num_features):
            self.head.expand = nn.Sequential(backbone.conv_head, backbone.bn2)
        self.auxiliary = None
        if config.auxiliary != "none":
            width = config.head_width if config.auxiliary == "head" else None
            self.auxiliary = ClassifierHead(blocks[AUXILIARY_BLOCK_INDEX].channels, width)
        self.locator = None
        if config.box_width:
            self.locator = BoxBranch(blocks[-1].channels, config.box_width)
        self.memory = SiteMemory(config.head_width, config.memories) if config.memories else None

    def forward(
        self, groups: Tensor, fresh: Tensor | None = None, state: Sequence[Tensor] = ()
    ) -> ClassifierOutput:
        """Score `groups` [B, T, 3, H, W], 0 to 255. See `TemporalState` for `fresh` and `state`."""
        clip_count, step_count = groups.shape[:2]
        temporal_state = TemporalState(clip_count, fresh, state)
        groups = flatten_time_major(groups)
        features, auxiliary_features = self.forward_features(groups, temporal_state)

        def unflatten_clips(x: Tensor) -> Tensor:
            return x.reshape(step_count, clip_count, *x.shape[1:]).transpose(0, 1)

        expanded = self.head.expand(features)
        flat_cells = self.head.classify_cells(expanded)
        cells, embeddings = unflatten_clips(flat_cells), unflatten_clips(expanded.mean((2, 3)))
        if self.memory is not None:
            cells = cells + self.memory(embeddings)[..., None, None]
        auxiliary = boxes = predictions = None
        if self.auxiliary is not None and self.training:
            auxiliary = unflatten_clips(self.auxiliary(auxiliary_features))
        if self.locator is not None:
            predictions = self.locator(groups[:, -1:], features, flat_cells)
            boxes = unflatten_clips(predictions.decode_boxes())
        logits = pool_cells(cells, self.config.sharpness)
        return ClassifierOutput(
            logits, cells, temporal_state.next_state, auxiliary, boxes, predictions, embeddings
        )

    def preprocess_groups(self, groups: Tensor) -> Tensor:
        """Convert `groups` [N, 3, H, W], from 0 to 255, to the stem's input."""
        return PREPROCESSING_FUNCTIONS[self.config.preprocessing](groups)

    def get_inner_layers(self, index: int) -> list[Any]:
        """Return block `index`'s layers from its expansion on. The stem is block 0's expansion."""
        block: Any = self.blocks[index]
        return [*([] if index else self.stem), *block.first, *block.rest]

    def forward_features(self, groups: Tensor, state: TemporalState) -> tuple[Tensor, Tensor]:
        """Return the last block's features, and the auxiliary classifier's input."""
        x = auxiliary_features = self.stem(self.preprocess_groups(groups))
        for index, block in enumerate(self.blocks):
            x = block(x, state)
            if index == AUXILIARY_BLOCK_INDEX:
                auxiliary_features = x
        return x, auxiliary_features


def flatten_time_major(x: Tensor) -> Tensor:
    """Reshape `x` from [B, T, ...] to [T * B, ...], the layout of the temporal layers."""
    return x.transpose(0, 1).flatten(0, 1)
