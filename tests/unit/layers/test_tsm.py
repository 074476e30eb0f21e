import pytest
import torch

from affray.layers.temporal_state import TemporalState
from affray.layers.tsm import TemporalShift


@pytest.mark.parametrize(
    ("causal", "expected_channels"),
    [(False, [[0, 1, 2], [2, 3, 0]]), (True, [[1, 1, 2], [1, 1, 2]])],
)
def test_temporal_shift_eight_channels_shifts_two(causal, expected_channels):
    features = torch.tensor([1.0, 2, 3]).reshape(3, 1, 1, 1).expand(3, 8, 1, 1)
    shifted = TemporalShift(causal=causal).eval()(features, TemporalState(1))
    assert shifted[:, :, 0, 0].T.tolist() == [*expected_channels, *[[1, 2, 3]] * 6]


def test_temporal_shift_in_training_gives_the_output_and_gradient_of_evaluation():
    features = torch.randn(6, 16, 2, 2, requires_grad=True)
    output_gradient = torch.randn(6, 16, 2, 2)
    results = []
    for is_training in (True, False):
        output = TemporalShift(causal=False).train(is_training)(features * 1, TemporalState(2))
        results.append((output, *torch.autograd.grad((output * output_gradient).sum(), features)))
    torch.testing.assert_close(*results)
