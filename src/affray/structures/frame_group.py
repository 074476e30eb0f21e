"""The unit of a model's input: a group of sampled frames."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from affray.structures.boxes import Box

if TYPE_CHECKING:
    from affray.video.decoding.reader import Frame

FloatArray = NDArray[np.float32]

GROUP_SIZE = 3

Pixels = NDArray[np.uint8]


@dataclass(frozen=True, slots=True)
class FrameGroup:
    """`GROUP_SIZE` consecutive sampled frames."""

    start: float
    end: float
    pixels: Pixels
    """[3, height, width] of gray, or [3, height, width, 3] of RGB."""
    crop_box: Box
    """The region of the frame in `pixels`. With padding, it extends beyond the range 0 to 1."""
    frames: "tuple[Frame, ...]" = ()
    """The decoded frames at full resolution, until the pipeline has taken its crops from them."""
