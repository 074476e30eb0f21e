import torch
from torch.nn import functional as F

from affray.models.classifier import ClassifierOutput
from affray.training.data.datasets import ClassifierBatch
from affray.training.losses.classification import compute_classification_loss
from affray.training.recipes.classifier import PAPER_RECIPE


def test_classification_loss_paper_recipe_is_cross_entropy_plus_half_the_auxiliary():
    torch.manual_seed(0)
    main_cells, auxiliary_cells = torch.randn(2, 2, 5, 7, 7)
    labels = torch.tensor([1, 0])
    batch = ClassifierBatch(None, torch.zeros(2, 224, 224), labels[:, None].float(), None, None)

    def compute_cross_entropy(cells):
        logits = cells.mean((2, 3)).flatten()
        return F.cross_entropy(torch.stack([0 * logits, logits], 1), labels.repeat_interleave(5))

    output = ClassifierOutput(None, main_cells, [], auxiliary_cells, None, None, None)
    expected = compute_cross_entropy(main_cells) + 0.5 * compute_cross_entropy(auxiliary_cells)
    torch.testing.assert_close(compute_classification_loss(output, batch, PAPER_RECIPE), expected)
