import torch

from affray.layers.preprocessing import compute_frame_differences


def test_compute_frame_differences_static_scene_with_brightness_step_gives_zero():
    frame = torch.randint(128, (1, 1, 64, 64), generator=torch.Generator().manual_seed(0))
    group = torch.cat([frame, frame, frame + 100], dim=1)
    assert compute_frame_differences(group).abs().max() < 1e-4
