import pytest
import torch

from affray.models.config import LocaliserConfig
from affray.models.localiser import Localiser
from affray.training.losses.boxes import NO_BOX, compute_box_loss


@pytest.mark.parametrize("disabled", [[], ["cbam"], ["aspp"], ["cfam"]], ids=str)
def test_localiser_each_ablation_omits_its_module_and_has_finite_gradients(disabled):
    torch.manual_seed(0)
    network = Localiser(LocaliserConfig(width_multiplier=0.05, **dict.fromkeys(disabled, False)), 3)
    layer_types = {type(layer).__name__.lower().removesuffix("3d") for layer in network.modules()}
    assert {"cbam", "aspp", "cfam"} - layer_types == set(disabled)
    output = network(torch.randint(256, (2, 2, 3, 64, 80, 3), dtype=torch.uint8))
    assert (output.cells.shape, output.boxes.shape) == ((2, 1, 2, 3), (2, 1, 6, 7))
    torch.testing.assert_close(output.logits.sigmoid(), output.boxes[..., 4:].amax((2, 3)))
    boxes = torch.tensor([[[0.1, 0.2, 0.6, 0.9]]] * 2)
    compute_box_loss(output.box_predictions, boxes, torch.tensor([[2], [NO_BOX]])).total.backward()
    assert all(parameter.grad.isfinite().all() for parameter in network.parameters())
