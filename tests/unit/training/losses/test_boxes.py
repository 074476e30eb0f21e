import math

import pytest
import torch

from affray.layers.box_head import BoxHead, BoxPredictions
from affray.training.losses.boxes import NO_BOX, assign_cells, compute_box_loss


def test_assign_cells_large_box_gets_central_cells_and_tiny_box_its_nearest():
    boxes = torch.tensor([[[0.0, 0.0, 0.4, 1.0], [0.81, 0.01, 0.83, 0.03], [0.0, 0.0, 1.0, 1.0]]])
    is_positive, box_indices = assign_cells(boxes, torch.tensor([[True, True, False]]), 4, 5)
    assignment = box_indices.where(is_positive, -1)[0].tolist()
    assert assignment[1:3] == [[0, 0, -1, -1, -1]] * 2
    assert assignment[0] == [-1, -1, -1, -1, 1]


def test_compute_box_loss_concentric_square_of_half_size_equals_closed_form():
    corners = torch.tensor([0.375, 0.375, 0.625, 0.625]).expand(2, 1, 1, 4)
    class_logits = torch.tensor([0.0, 2.0]).expand(2, 1, 1, 2)
    predictions = BoxPredictions(corners, torch.ones(2, 1, 1), class_logits)
    boxes = torch.tensor([0.25, 0.25, 0.75, 0.75]).expand(2, 1, 4)
    loss = compute_box_loss(predictions, boxes, torch.tensor([[1], [NO_BOX]]))
    class_loss = (math.log(2) + math.log(1 + math.exp(-2))) / 2
    objectness_loss = math.log(1 + math.e) - (1 - 0.75 / 2) / 2
    expected = [class_loss, 0.75, objectness_loss]
    assert [term.item() for term in loss] == pytest.approx(expected, abs=1e-4)
    expected_total = 0.4 * class_loss + 0.3 * (0.75 + objectness_loss)
    assert loss.total.item() == pytest.approx(expected_total, abs=1e-4)


def test_compute_box_loss_empty_frames_train_only_objectness():
    predictions = BoxHead(8, 2)(torch.randn(2, 8, 3, 4))
    loss = compute_box_loss(predictions, torch.zeros(2, 1, 4), torch.full((2, 1), NO_BOX))
    assert (loss.classes.item(), loss.corners.item()) == (0, 0)
    assert loss.objectness.item() > 0


def test_compute_box_loss_minimised_on_wide_map_recovers_two_boxes():
    torch.manual_seed(0)
    head, features = BoxHead(16, 2, depth=1), torch.randn(1, 16, 8, 14)
    expected = torch.tensor([[[0.1, 0.2, 0.3, 0.7], [0.6, 0.5, 0.9, 0.9]]])
    optimiser = torch.optim.Adam(head.parameters(), 0.01)
    for _ in range(150):
        optimiser.zero_grad()
        compute_box_loss(head(features), expected, torch.tensor([[0, 1]])).total.backward()
        optimiser.step()
    (boxes,) = head(features).decode_boxes()
    torch.testing.assert_close(boxes[boxes[:, 4:].argmax(0), :4], expected[0], atol=0.03, rtol=0)
