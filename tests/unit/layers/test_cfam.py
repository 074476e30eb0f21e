import torch

from affray.layers.cfam import CFAM


@torch.no_grad()
def test_cfam_random_input_follows_equations_3_to_8():
    torch.manual_seed(0)
    layer = CFAM(3, 2, 4).eval()
    motion, appearance = torch.randn(1, 3, 2, 3), torch.randn(1, 2, 2, 3)
    mixed = layer.mix(torch.cat([motion, appearance], 1))
    torch.testing.assert_close(layer(motion, appearance), layer.refine(mixed))
    layer.alpha += 0.7
    rows = mixed.reshape(4, 6)
    attention = (rows @ rows.T).exp() / (rows @ rows.T).exp().sum(1, keepdim=True)
    expected = layer.refine(0.7 * (attention @ rows).reshape(mixed.shape) + mixed)
    torch.testing.assert_close(layer(motion, appearance), expected)


@torch.no_grad()
def test_cfam_float16_autocast_does_not_overflow():
    torch.manual_seed(0)
    layer = CFAM(4, 4, 8).eval()
    with torch.autocast("cpu", torch.float16):
        assert layer(*2000 * torch.rand(2, 1, 4, 7, 7)).isfinite().all()
