"""The networks' architectures. The defaults are the papers' models.

The field names are public: they are keys of `card.json`, and names for `--set`.
"""

from dataclasses import dataclass
from typing import Literal

B0_BLOCK_COUNT = 16
AUXILIARY_BLOCK_INDEX = 14
"""The last block of stage 7, which feeds the auxiliary classifier."""

_ALL_BLOCK_INDICES = tuple(range(B0_BLOCK_COUNT))
_STRIDE_16_BLOCK_COUNTS = range(6, 12)


def check_field(config: object, name: str, is_valid: bool, requirement: str) -> None:
    """Unless `is_valid`, raise a ValueError that gives field `name` of `config` and its value."""
    if not is_valid:
        raise ValueError(f"{name} must be {requirement}, got {getattr(config, name)}")


@dataclass(frozen=True)
class ClassifierConfig:
    preprocessing: Literal["gray", "differences"] = "gray"
    """A recipe derives this from its input specification."""
    blocks: int = B0_BLOCK_COUNT
    """The number of EfficientNet-B0's blocks that are used, from the first."""
    causal: bool = False
    """Whether temporal layers read only the previous group."""

    ltma: bool = True
    ltma_blocks: tuple[int, ...] = _ALL_BLOCK_INDICES
    bidirectional: bool = True
    spatial: bool = True
    drop_connect: float = 0.2
    shortcut: bool = True
    rescale: bool = False
    """Whether Bi-LTMA divides by its initial gain, to match the pretrained statistics."""

    tsm: bool = True
    tsm_blocks: tuple[int, ...] = _ALL_BLOCK_INDICES

    head_width: int = 1280
    sharpness: float = 0.0
    """Cell pooling: 0 is the mean, and more is a log-mean-exp that approaches the maximum."""
    auxiliary: Literal["head", "linear", "none"] = "head"

    inner_widths: tuple[int, ...] = ()
    """In a pruned model, each block's channel count between its two 1x1 convolutions."""

    box_width: int = 0
    """The box head's channel count, or 0 for no box head."""
    memories: int = 0
    """The number of keys in the site memory."""

    def __post_init__(self) -> None:
        check_field(self, "blocks", 1 <= self.blocks <= B0_BLOCK_COUNT, f"1 to {B0_BLOCK_COUNT}")
        check_field(self, "drop_connect", 0 <= self.drop_connect < 1, "at least 0 and under 1")
        check_field(self, "head_width", self.head_width >= 1, "at least 1")
        check_field(self, "sharpness", 0 <= self.sharpness <= 100, "0 to 100")
        check_field(self, "box_width", self.box_width >= 0, "at least 0")
        if self.auxiliary != "none":
            requirement = f"at least {AUXILIARY_BLOCK_INDEX + 1} with auxiliary={self.auxiliary}"
            check_field(self, "blocks", self.blocks > AUXILIARY_BLOCK_INDEX, requirement)
        if self.box_width:
            is_stride_16 = self.blocks in _STRIDE_16_BLOCK_COUNTS
            check_field(self, "blocks", is_stride_16, "6 to 11 with a box head")
        if self.inner_widths:
            is_valid = len(self.inner_widths) == self.blocks and all(
                width >= 8 and width % 8 == 0 for width in self.inner_widths
            )
            check_field(self, "inner_widths", is_valid, "a multiple of 8 for each block")
            check_field(self, "ltma_blocks", not self.has_ltma(0), "above 0 with inner_widths")
            check_field(self, "tsm_blocks", not self.has_tsm(0), "above 0 with inner_widths")

    def has_ltma(self, block_index: int) -> bool:
        return self.ltma and block_index in self.ltma_blocks

    def has_tsm(self, block_index: int) -> bool:
        return self.tsm and block_index in self.tsm_blocks

    @property
    def temporal_layer_count(self) -> int:
        """In a causal model, this is also the number of earlier groups that affect a score."""
        return sum(self.has_ltma(index) + self.has_tsm(index) for index in range(self.blocks))


@dataclass(frozen=True)
class LocaliserConfig:
    cbam: bool = True
    aspp: bool = True
    cfam: bool = True
    width_multiplier: float = 1.0
    """The factor on every layer's channel count."""

    def __post_init__(self) -> None:
        is_valid = 0 < self.width_multiplier <= 1
        check_field(self, "width_multiplier", is_valid, "above 0 and at most 1")

    @property
    def is_full_width(self) -> bool:
        return self.width_multiplier == 1

    def scale_channels(self, channels: int) -> int:
        return 8 * max(1, round(channels * self.width_multiplier / 8))
