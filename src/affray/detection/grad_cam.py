"""Grad-CAM maps (Selvaraju et al., 2017) at the last convolution, with no backward pass.

The head is one linear layer and a pooling whose weights sum to one. So a channel's mean gradient
is its linear weight over the number of cells, and Grad-CAM is the activation map without the bias.
"""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from affray.detection.boxes import interpolate_cells
from affray.detection.pipeline import DetectionPipeline, FixedConfig
from affray.detection.windows import assign_groups_to_windows
from affray.inference.model import LoadedModel
from affray.structures.frame_group import FloatArray, FrameGroup


@dataclass(frozen=True)
class ActivationMap:
    group: FrameGroup
    score: float
    """The score of the window that is centred on `group`."""
    cells: FloatArray
    """[h, w]"""

    def interpolate_to_frame(self, width: int, height: int) -> FloatArray:
        """Resample `cells` to a displayed frame of [`height`, `width`]."""
        return interpolate_cells(self.cells, width, height, self.group.crop_box)


def compute_activation_maps(path: Path, model: LoadedModel) -> Generator[ActivationMap, None, None]:
    """Yield a map for each group of the file `path`, from the window that is centred on it."""
    pipeline = DetectionPipeline(model, None, FixedConfig(model.card.threshold))
    with closing(pipeline.create_file_reader(path).read_groups()) as groups:
        for window, group_indices in assign_groups_to_windows(pipeline.propose_windows(groups)):
            for index in group_indices:
                cells = np.maximum(window.cells[index] - model.card.map_bias, 0)
                yield ActivationMap(window.groups[index], window.score, cells)
