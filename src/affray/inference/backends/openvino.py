"""The `openvino` back end, which runs a model's ONNX graph on the CPU."""

import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from affray.errors import ModelError
from affray.inference.backends.base import (
    Backend,
    BatchInferenceFn,
    InferenceRequest,
    ModelOutputs,
    ThreadConfig,
)
from affray.inference.model_directory import ModelDirectory
from affray.utils.cpu import get_cpu_count

_CONVERTER_MODULE = "openvino.tools.ovc"
_MAX_WORKER_COUNT = 8
_CAUSAL_BATCH_SIZES = (4, 2, 1)
"""Each size is compiled separately. On a CPU, larger batches cost no less for each group."""

_BatchShape = tuple[int, int]
"""The number of requests, and the number of groups in each."""


def _import_openvino() -> Any:
    """Import OpenVINO without its model converter, which reports each import to Intel.

    OpenVINO tolerates an ImportError from the converter. The host program can still import the
    converter later, and the user's telemetry settings are not modified.
    """
    if "openvino" in sys.modules:
        return sys.modules["openvino"]
    sys.modules[_CONVERTER_MODULE] = None  # type: ignore[assignment]
    try:
        import openvino
    finally:
        del sys.modules[_CONVERTER_MODULE]
    return openvino


ov = _import_openvino()
# OpenVINO initialises its NumPy binding at first use, and deadlocks if two threads race to do so.
_ = ov.Tensor(ov.Type.f32, [1]).data

_CORE = ov.Core()
"""Never released. The CPU plugin gives the loading thread a signal stack, and frees it with the
last `Core`. If another thread released that `Core`, the next signal would crash the process.
"""


def create_backend(directory: ModelDirectory, device: str) -> Backend:
    return OpenVINOBackend(directory, device)


def compile_file(graph_path: Path, stream_count: int) -> Any:
    """Compile `graph_path` in float32, for `stream_count` concurrent single-threaded requests."""
    settings = _get_compile_settings("f32", ThreadConfig(stream_count))
    # Otherwise some processors quantise activations, and their scores would differ from others'.
    settings["DYNAMIC_QUANTIZATION_GROUP_SIZE"] = 0
    return _CORE.compile_model(graph_path, "CPU", settings)


def _get_compile_settings(precision: str, thread_config: ThreadConfig) -> dict[str, object]:
    return {
        "INFERENCE_PRECISION_HINT": precision,
        "NUM_STREAMS": thread_config.stream_count,
        "INFERENCE_NUM_THREADS": thread_config.stream_count * thread_config.thread_count,
        "ENABLE_CPU_PINNING": False,
    }


class OpenVINOBackend(Backend):
    groups_per_step = 4
    """Each group then costs about a quarter less. More would exceed the processor's cache."""

    def __init__(self, directory: ModelDirectory, device: str, *, float32: bool = False) -> None:
        """A causal model runs in bfloat16 if the processor supports it, unless `float32` is set."""
        if device != "cpu":
            raise ModelError(f"OpenVINO runs on cpu only. Use the torch back end for {device!r}.")
        card = directory.card
        has_bfloat16 = "BF16" in _CORE.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
        self.precision = "bf16" if has_bfloat16 and card.allows_bfloat16 and not float32 else "f32"
        # A request of several groups is effectively a batch already.
        self.batch_sizes = _CAUSAL_BATCH_SIZES if card.min_request_length == 1 else (1,)
        self.worker_count = min(get_cpu_count(), _MAX_WORKER_COUNT)
        self._compiled_models: dict[tuple[_BatchShape, ThreadConfig], Any] = {}
        self._lock = threading.Lock()
        self._group_shape = card.input.group_shape
        try:
            self._graph = _CORE.read_model(directory.graph_path.read_bytes())
            self._reshape_graph((1, card.min_request_length))
        except (OSError, RuntimeError) as error:
            raise ModelError(
                f"{directory.graph_path} is damaged, or does not match the model's card."
            ) from error
        self._output_count = 2 + any("boxes" in port.names for port in self._graph.outputs)
        """The number of outputs that precede the recurrent state."""

    def create_batch_runner(self, thread_config: ThreadConfig) -> BatchInferenceFn:
        infer_requests: dict[_BatchShape, Any] = {}

        def run_batch(requests: Sequence[InferenceRequest]) -> list[ModelOutputs]:
            shape = len(requests), len(requests[0].groups)
            if shape not in infer_requests:
                compiled_model = self._get_compiled_model(shape, thread_config)
                infer_requests[shape] = compiled_model.create_infer_request()
            # The inputs are `groups` and, for a causal model, `fresh` and each `state_N`.
            inputs = [tensor.data for tensor in infer_requests[shape].input_tensors]
            for row, (groups, state) in enumerate(requests):
                inputs[0][row] = groups
                if len(inputs) > 1:
                    inputs[1][row] = not state
                    for index, state_input in enumerate(inputs[2:]):
                        state_input[row] = state[index] if state else 0
            rows = list(zip(*infer_requests[shape].infer().to_tuple(), strict=True))
            for request, outputs in zip(requests, rows, strict=True):
                request.state[:] = outputs[self._output_count :]
            return [ModelOutputs(*outputs[: self._output_count]) for outputs in rows]

        return run_batch

    def _reshape_graph(self, shape: _BatchShape) -> Any:
        """Return a copy of the graph with the static `shape`, which runs far faster."""
        graph = self._graph.clone()
        shapes = {port: [shape[0], *list(port.partial_shape)[1:]] for port in graph.inputs}
        graph.reshape(shapes | {graph.input(0): [*shape, *self._group_shape]})
        return graph

    def _get_compiled_model(self, shape: _BatchShape, thread_config: ThreadConfig) -> Any:
        key = shape, thread_config
        with self._lock:
            if key not in self._compiled_models:
                settings = _get_compile_settings(self.precision, thread_config)
                graph = self._reshape_graph(shape)
                self._compiled_models[key] = _CORE.compile_model(graph, "CPU", settings)
            return self._compiled_models[key]
