import pytest
import torch

from affray.layers.bi_ltma import BiLTMA
from affray.layers.temporal_state import TemporalState


@pytest.mark.parametrize(
    "variant", [{}, {"bidirectional": False}, {"spatial": False}, {"shortcut": False}], ids=str
)
def test_bi_ltma_each_variant_follows_equations_2_to_6(variant):
    torch.manual_seed(0)
    layer = BiLTMA(8, **variant).eval()
    features = torch.randn(4, 8, 5, 5)
    reduced = layer.reduce(features).split(1)
    expected = []
    for step in range(4):
        forward = backward = torch.zeros(1, 4, 5, 5)
        if step < 3:
            forward = layer.align(reduced[step + 1]) - reduced[step]
            backward = layer.align(reduced[step]) - reduced[step + 1]
        motions = [forward, backward] if variant.get("bidirectional", True) else [forward]
        if not variant.get("spatial", True):
            motions = [motion.mean((2, 3), keepdim=True) for motion in motions]
        attention = sum(layer.restore(motion).sigmoid() for motion in motions) / len(motions)
        expected.append((variant.get("shortcut", True) + attention) * features[step])
    torch.testing.assert_close(layer(features, TemporalState(1)), torch.cat(expected))


def test_bi_ltma_without_shortcut_drops_single_values_and_no_whole_map():
    torch.manual_seed(0)
    output = BiLTMA(16, shortcut=False)(torch.randn(40, 16, 8, 8), TemporalState(8))
    zero_fractions = (output == 0).float().mean((1, 2, 3))
    assert 0.1 < zero_fractions.min() < zero_fractions.max() < 0.3
