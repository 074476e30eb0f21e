"""Tracing a network to the ONNX graph of a model directory."""

import logging
import warnings

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

from affray.inference.backends.torch import select_graph_outputs
from affray.inference.model_card import InputSpec
from affray.models.factory import Network
from affray.models.localiser import Localiser

_OPSET_VERSION = 18


class _OnnxWrapper(nn.Module):
    """Gives `network` a signature of tensors only."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(
        self, groups: Tensor, fresh: Tensor | None = None, state: tuple[Tensor, ...] = ()
    ) -> tuple[Tensor, ...]:
        output = self.network(groups, fresh, state) if state else self.network(groups)
        return *select_graph_outputs(output).values(), *output.state


def export_onnx(network: Network, spec: InputSpec) -> onnx.ModelProto:
    """Return the graph. Its batch size is dynamic, and so is a classifier's group count."""
    wrapper = _OnnxWrapper(network).eval()
    for parameter in wrapper.parameters():
        parameter.data = parameter.data.contiguous()
    has_fixed_length = isinstance(network, Localiser)
    group_count = spec.groups if has_fixed_length else 4
    groups = torch.zeros(2, group_count, *spec.group_shape, dtype=torch.uint8)
    with torch.no_grad():
        example_output = network(groups)
    state = tuple(tensor.contiguous() for tensor in example_output.state)
    state_names = [f"state_{index}" for index in range(len(state))]
    dynamic = torch.export.Dim.DYNAMIC
    inputs: tuple[object, ...] = (groups,)
    shapes: tuple[object, ...] = ({0: dynamic} if has_fixed_length else {0: dynamic, 1: dynamic},)
    if state:
        inputs += (torch.ones(2, dtype=torch.bool), state)
        shapes += ({0: dynamic}, tuple({0: dynamic} for _ in state))
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            wrapper,
            inputs,
            input_names=["groups", "fresh", *state_names] if state else ["groups"],
            output_names=[
                *select_graph_outputs(example_output),
                *(f"next_{name}" for name in state_names),
            ],
            dynamic_shapes=shapes,
            opset_version=_OPSET_VERSION,
            verbose=False,
        )
    assert program is not None
    model: onnx.ModelProto = program.model_proto
    _remove_metadata(model.graph)
    _convert_weights_to_float16(model.graph)
    return model


def _remove_metadata(graph: onnx.GraphProto) -> None:
    """Remove the exporter's stack traces, which contain paths of the training host."""
    del graph.value_info[:]
    for proto in (graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
        proto.ClearField("metadata_props")


def _convert_weights_to_float16(graph: onnx.GraphProto) -> None:
    """Store convolution weights as float16. Runtimes cast them back once, on loading."""
    for weight in graph.initializer:
        if weight.data_type == onnx.TensorProto.FLOAT and len(weight.dims) >= 4:
            name, stored_name = weight.name, f"{weight.name}.half"
            values = numpy_helper.to_array(weight).astype(np.float16)
            weight.CopyFrom(numpy_helper.from_array(values, stored_name))
            cast_node = onnx.helper.make_node(
                "Cast", [stored_name], [name], to=onnx.TensorProto.FLOAT
            )
            graph.node.insert(0, cast_node)
