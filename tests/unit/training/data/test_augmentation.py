import numpy as np
import pytest
import torch

from affray.training.data.augmentation import crop_clip, sample_crop_transform, transform_box


@pytest.mark.parametrize("motion_frame_count", [0, 15])
@pytest.mark.parametrize("seed", range(4))
def test_transform_box_random_crop_matches_the_cropped_pixels(seed, motion_frame_count):
    clip = torch.zeros(15, 100, 160, dtype=torch.uint8)
    clip[:, 45:55, 64:80] = 255
    rng, size = np.random.default_rng(seed), (64, 112)
    transform = sample_crop_transform(
        size, rng, min_scale=0.7, max_tilt=0.15, motion_frame_count=motion_frame_count
    )
    rows, columns = crop_clip(clip, transform, size)[8].gt(0.5).nonzero().T.numpy()
    corners = columns.min(), rows.min(), columns.max() + 1, rows.max() + 1
    expected = np.divide(corners, (112, 64, 112, 64))
    assert transform_box((0.4, 0.45, 0.5, 0.55), transform, 8) == pytest.approx(expected, abs=0.03)
