import numpy as np

from affray.structures.frame_group import FrameGroup
from affray.video.transforms.masks import apply_masks


def test_apply_masks_padded_group_uses_display_coordinates():
    pixels = np.random.default_rng(0).integers(0, 255, (3, 100, 200), np.uint8)
    padded_group = FrameGroup(0, 0.4, pixels, (-0.5, 0, 1.5, 1))
    group = apply_masks(padded_group, [[(0, 0), (0.5, 0), (0.5, 0.5), (0, 0.5)]])
    assert np.ptp(group.pixels[:, :50, 50:100], axis=(1, 2)).tolist() == [0, 0, 0]
    assert (group.pixels[:, :, 102:] == pixels[:, :, 102:]).all()
    assert (group.pixels[:, 52:] == pixels[:, 52:]).all()
