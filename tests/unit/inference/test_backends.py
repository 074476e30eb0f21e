import sys
from contextlib import closing

import numpy as np
import pytest

import affray
from affray.errors import ModelError
from affray.inference import backends
from affray.inference.backends.base import SINGLE_THREAD
from affray.inference.batching import DynamicBatcher

COUNTER_BACKEND_SOURCE = """
import numpy as np

from affray.inference.backends.base import Backend, ModelOutputs


class CounterBackend(Backend):
    batch_sizes = (2, 1)

    def create_batch_runner(self, thread_config):
        return lambda requests: [self.count_step(request.state) for request in requests]

    def count_step(self, state):
        state.append(None)
        return ModelOutputs(np.float32([len(state)]), np.zeros((1, 1, 1)))


def create_backend(directory, device):
    return CounterBackend()
"""


def test_load_model_new_module_is_a_backend_that_batcher_accepts(monkeypatch, tmp_path):
    (tmp_path / "step_counter.py").write_text(COUNTER_BACKEND_SOURCE)
    monkeypatch.setattr(backends, "__path__", [*backends.__path__, str(tmp_path)])
    module_name = f"{backends.__name__}.step_counter"
    assert "step-counter" in backends.list_backend_names() and module_name not in sys.modules
    model = affray.load_model(backend="step-counter")
    del sys.modules[module_name]
    with closing(DynamicBatcher(model)) as batcher:
        first, second = (batcher.create_stream(SINGLE_THREAD) for _ in range(2))
        counts = [infer(np.zeros(1)).logits.item() for infer in (first, first, second, first)]
    assert counts == [1, 2, 1, 3]


@pytest.mark.parametrize("name", ["base", "os.path", "openvino_f32"])
def test_load_model_unknown_backend_lists_choices(name):
    with pytest.raises(ModelError, match="Choose from: openvino, openvino-f32, torch"):
        affray.load_model(backend=name)
