import pytest
import torch

from affray.inference.backends.torch import load_network
from affray.inference.model_directory import open_model_directory
from affray.models.classifier import Classifier
from affray.models.config import ClassifierConfig
from affray.models.stream import NetworkStream


def generate_groups(clip_count, step_count):
    shape, generator = (clip_count, step_count, 3, 64, 64), torch.Generator().manual_seed(0)
    return torch.randint(256, shape, dtype=torch.uint8, generator=generator)


def assert_cells_close(actual, expected):
    torch.testing.assert_close(actual, expected, atol=1e-4, rtol=1e-4)


@pytest.fixture(scope="module")
def default_network():
    return load_network(open_model_directory("default")).requires_grad_(False)


@pytest.mark.parametrize(("ltma", "expected_count"), [(False, 4_260_992), (True, 4_482_312)])
def test_classifier_paper_config_has_published_parameter_count(ltma, expected_count):
    network = Classifier(ClassifierConfig(ltma=ltma))
    assert sum(parameter.numel() for parameter in network.parameters()) == expected_count


@pytest.mark.parametrize(
    "variant",
    [
        {},
        {"ltma": False, "tsm": False, "auxiliary": "none"},
        {"ltma": False},
        {"tsm": False},
        {"bidirectional": False, "spatial": False},
        {"spatial": False},
        {"shortcut": False, "drop_connect": 0.0},
        {"shortcut": False},
        {"auxiliary": "linear"},
    ],
    ids=str,
)
def test_classifier_each_paper_variant_has_finite_gradients(variant):
    torch.manual_seed(0)
    config = ClassifierConfig(**variant)
    network = Classifier(config)
    output = network(generate_groups(2, 3))
    assert (output.logits.shape, output.cells.shape) == ((2, 3), (2, 3, 2, 2))
    assert (output.auxiliary is None) == (config.auxiliary == "none")
    (output.logits.sum() + (0 if output.auxiliary is None else output.auxiliary.sum())).backward()
    assert all(parameter.grad.isfinite().all() for parameter in network.parameters())
    assert network.eval()(generate_groups(1, 3)).auxiliary is None


@torch.no_grad()
def test_classifier_batch_of_clips_scores_each_independently():
    network = Classifier(ClassifierConfig(blocks=4, auxiliary="none"))
    groups = generate_groups(2, 3)
    for _ in range(20):  # With the initial batch norm statistics, all outputs would be equal.
        network(groups)
    batch_cells = network.eval()(groups).cells
    torch.testing.assert_close(batch_cells[1:], network(groups[1:]).cells)
    assert not torch.allclose(batch_cells[0], batch_cells[1], atol=1e-3)


def test_classifier_one_group_per_call_equals_whole_clip(default_network):
    groups = generate_groups(2, 9)
    output = default_network(groups[:, :1])
    step_cells = [output.cells]
    for group in groups[:, 1:].split(1, dim=1):
        output = default_network(group, torch.tensor([False, False]), output.state)
        step_cells.append(output.cells)
    assert_cells_close(torch.cat(step_cells, 1), default_network(groups).cells)


def test_network_stream_uneven_chunks_equal_whole_clip(default_network):
    groups, stream = generate_groups(1, 7), NetworkStream(default_network)
    cells = [stream.infer_groups(chunk.numpy()).cells for chunk in groups[0].split(3)]
    assert_cells_close(torch.cat(cells, 1), default_network(groups).cells)


def test_classifier_fresh_clip_ignores_its_state(default_network):
    groups = generate_groups(2, 2)
    state = default_network(groups[:, :1]).state
    cells = default_network(groups[:, 1:], torch.tensor([True, False]), state).cells
    assert_cells_close(cells[:1], default_network(groups[:1, 1:]).cells)
    assert_cells_close(cells[1:], default_network(groups[1:]).cells[:, 1:])


def test_classifier_changed_group_affects_only_itself_and_next_four(default_network):
    groups = generate_groups(1, 10)
    changed_groups = groups.clone()
    changed_groups[:, 2] = 0
    difference = default_network(groups).cells - default_network(changed_groups).cells
    assert difference.abs().amax((0, 2, 3)).nonzero().flatten().tolist() == [2, 3, 4, 5, 6]
