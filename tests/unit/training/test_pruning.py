import copy
from dataclasses import replace

import pytest
import torch

from affray.models.classifier import Classifier
from affray.training.config import apply_options
from affray.training.pruning import _select_channels, prune_channels, recalibrate_batch_norm
from affray.training.recipes.classifier import DEFAULT_RECIPE
from tests.support.training import TINY_DEFAULT_OPTIONS


@pytest.fixture(scope="module")
def groups():
    return torch.randint(0, 255, (6, 5, 3, 32, 64), generator=torch.Generator().manual_seed(0))


@pytest.fixture(scope="module")
def teacher(groups):
    torch.manual_seed(0)
    network = Classifier(apply_options(DEFAULT_RECIPE, TINY_DEFAULT_OPTIONS).architecture)
    torch.optim.swa_utils.update_bn([groups], network)
    return network.eval().requires_grad_(False)


def test_select_channels_keeps_informative_channels_and_the_shifted_quarter():
    features = torch.randn(999, 32, generator=torch.Generator().manual_seed(0)).double()
    features[:, 9] = features[:, 8]
    targets = features[:, [8, *range(20, 27)]]
    assert _select_channels(features, targets, 8, False).tolist() == [8, *range(20, 27)]
    assert (_select_channels(features, targets, 8, True) < 8).tolist() == [True] * 2 + [False] * 6


@torch.no_grad()
def test_prune_channels_wider_student_has_lower_error(teacher, groups):
    def compute_relative_error(widths):
        student = Classifier(replace(teacher.config, inner_widths=widths)).eval()
        student.load_state_dict(prune_channels(teacher, widths, groups))
        expected = teacher(groups).cells
        return float((student(groups).cells - expected).square().mean() / expected.var())

    assert compute_relative_error((32, 96, 144)) < min(0.1, compute_relative_error((16, 32, 48)))


@torch.no_grad()
def test_recalibrate_batch_norm_preserves_output_in_both_modes(teacher, groups):
    network, shifted_groups = copy.deepcopy(teacher), groups // 64 * torch.arange(64)
    expected = network(shifted_groups).cells
    recalibrate_batch_norm(network, [shifted_groups])
    assert torch.allclose(network(shifted_groups).cells, expected, atol=1e-3)
    assert torch.allclose(network.train()(shifted_groups).cells, expected, atol=0.02)
