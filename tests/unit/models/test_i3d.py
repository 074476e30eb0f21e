import torch

from affray.models.config import LocaliserConfig
from affray.models.i3d import I3D, create_inception_2d


@torch.no_grad()
def test_inflate_weights_static_clip_gives_output_of_2d_network():
    torch.manual_seed(0)
    reference, inflated = create_inception_2d(pretrained=False).eval(), I3D(LocaliserConfig())
    inflated.eval().inflate_weights(reference)
    for block_3d, block_2d, channels in (
        (inflated.stages[0][1], reference.Mixed_5b, 192),
        (inflated.stages[1][4], reference.Mixed_6e, 768),
        (inflated.stages[2][2], reference.Mixed_7c, 2048),
    ):
        image = torch.randn(1, channels, 4, 4)
        clip = image[:, :, None].expand(-1, -1, 5, -1, -1)
        torch.testing.assert_close(block_3d(clip)[:, :, 2], block_2d(image), rtol=1e-3, atol=1e-2)
