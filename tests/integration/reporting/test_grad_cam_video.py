import numpy as np
import pytest
import torch

import affray
from affray.detection.frame_groups import FrameGroupReader
from affray.detection.grad_cam import ActivationMap, compute_activation_maps
from affray.inference.backends.torch import load_network
from affray.inference.model_directory import open_model_directory
from affray.structures.frame_group import FrameGroup
from affray.video.synthetic import draw_scene
from tests.support.paths import RELEASED_DIRECTORY
from tests.support.video import (
    build_video_variants,
    generate_moving_square,
    read_frames,
    write_video,
)


@pytest.fixture(scope="module")
def fight_video(tmp_path_factory):
    path = tmp_path_factory.mktemp("fight") / "fight.mp4"
    draw_scene(path, 3, (-1.0, 4.0))
    return path


def test_compute_activation_maps_default_model_equals_autograd_grad_cam(fight_video, model):
    groups = FrameGroupReader(fight_video, model.card.input).read_groups()
    network, features = load_network(open_model_directory("default")), []
    network.head.expand.register_forward_hook(lambda layer, inputs, output: features.append(output))
    logits = network(torch.tensor(np.stack([group.pixels for group in groups]))[None]).logits
    (gradients,) = torch.autograd.grad(logits.sum(), features)
    expected = (gradients.mean((2, 3), keepdim=True) * features[0]).sum(1).relu().detach().numpy()
    activations = compute_activation_maps(fight_video, affray.load_model(backend="openvino-f32"))
    actual = np.stack([activation.cells for activation in activations])
    assert actual.max() > 0
    np.testing.assert_allclose(actual, expected * actual[0].size, atol=0.05)


def test_compute_activation_maps_recording_gaps_yields_one_map_per_group(model, tmp_path):
    times = [index / 25 + 3 * (index >= 75) + 3 * (index >= 110) for index in range(200)]
    path = write_video(tmp_path / "a.mp4", generate_moving_square(8), times=times)
    expected = [group.start for group in FrameGroupReader(path, model.card.input).read_groups()]
    actual = [activation.group.start for activation in compute_activation_maps(path, model)]
    assert actual == expected


def test_interpolate_to_frame_pillarboxed_group_maps_inside_bars():
    cells = np.zeros((4, 8), np.float32)
    cells[1, 6] = 1
    activation = ActivationMap(FrameGroup(0, 1, None, (0.25, 0, 0.75, 1)), 1, cells)
    heatmap = activation.interpolate_to_frame(320, 80)
    assert np.unravel_index(heatmap.argmax(), heatmap.shape) == pytest.approx((20, 200), abs=1)
    assert not heatmap[:, :80].any()


def test_explain_two_models_shows_each_in_its_own_panel(run_cli, fight_video, model, tmp_path):
    other_model = RELEASED_DIRECTORY / "0.2.0/models/causal"
    assert run_cli("explain", fight_video, "--against", other_model).returncode == 0
    frames = read_frames(tmp_path / "fight-explained.mp4")
    assert (len(frames), frames[0].shape) == (75, (390, 1280, 3))
    left, right = np.hsplit(frames[40].astype(int), 2)
    expected_left, expected_right = (
        read_frames(affray.explain(fight_video, tmp_path / name, model=single_model))[40]
        for name, single_model in (("left.mp4", model), ("right.mp4", other_model))
    )
    # The captions are excluded, so that the heatmaps themselves must differ.
    assert np.abs(left - expected_left).mean() < 2 < np.abs(left - expected_right)[:360].mean()
    assert np.abs(right - expected_right).mean() < 2 < np.abs(right - expected_left)[:360].mean()
    assert np.abs(left[:360] - read_frames(fight_video, (640, 360))[40]).max() > 100


def test_explain_rotated_video_is_upright(model, tmp_path):
    path = build_video_variants(list(generate_moving_square(2)))["rotated 90"](tmp_path)
    output_path = affray.explain(path, tmp_path / "out.mp4", model=model)
    assert read_frames(output_path)[0].shape == (414, 640, 3)


def test_explain_too_short_video_raises_and_writes_nothing(model, tmp_path):
    path = write_video(tmp_path / "a.mp4", generate_moving_square(0.3))
    with pytest.raises(affray.AffrayError, match=r"a\.mp4: it is too short"):
        affray.explain(path, tmp_path / "out.mp4", model=model)
    assert list(tmp_path.iterdir()) == [path]
