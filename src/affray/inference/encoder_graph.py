"""Building the encoder's OpenVINO graph from X-CLIP's published weights, without PyTorch."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from safetensors import safe_open

from affray.inference.backends.openvino import ov
from affray.inference.encoder import FEATURE_COUNT, FRAME_COUNT, IMAGE_SIZE, LAYER_COUNT
from affray.structures.frame_group import FloatArray

ops = ov.opset15
Node = Any

_PATCH_SIZE = 32
_PUBLISHED_GRID_SIZE = 7
_GRID_SIZE = IMAGE_SIZE // _PATCH_SIZE
_HEAD_COUNT = 12
_RGB_MEAN = 255 * np.array([0.485, 0.456, 0.406])
_RGB_STD = 255 * np.array([0.229, 0.224, 0.225])


def convert_checkpoint(checkpoint_path: Path, graph_path: Path) -> None:
    """Write the graph to `graph_path`, and its weights beside it with the suffix `.bin`."""
    with safe_open(checkpoint_path, "numpy") as checkpoint:
        builder = _GraphBuilder(lambda name: checkpoint.get_tensor(f"vision_model.{name}"))
        ov.save_model(builder.build_model(), graph_path, compress_to_fp16=False)


class _GraphBuilder:
    """Tokens are [FRAME_COUNT, token_count, FEATURE_COUNT], with the class token first."""

    def __init__(self, read_tensor: Callable[[str], FloatArray]) -> None:
        self._read_tensor = read_tensor

    def build_model(self) -> Any:
        crop = ops.parameter([FRAME_COUNT, IMAGE_SIZE, IMAGE_SIZE], np.uint8, name="crop")
        tokens = self._add_layer_norm(self._add_embeddings(crop), "pre_layernorm")
        for index in range(LAYER_COUNT):
            output_token_count = 1 if index == LAYER_COUNT - 1 else 1 + _GRID_SIZE**2
            tokens = self._add_layer(tokens, f"encoder.layers.{index}", output_token_count)
        features = ops.reduce_mean(self._add_layer_norm(tokens, "post_layernorm"), [0, 1])
        return ov.Model([features], [crop], "encoder")

    def _add_embeddings(self, crop: Node) -> Node:
        """The RGB normalisation of a gray image is folded into the patch projection."""
        weight = self._read_tensor("embeddings.patch_embedding.weight") / _RGB_STD[:, None, None]
        bias = weight.sum((2, 3)) @ (128 - _RGB_MEAN)
        pixels = ops.subtract(ops.convert(crop, "f32"), _create_constant(128))
        tiles = ops.reshape(pixels, [FRAME_COUNT, *[_GRID_SIZE, _PATCH_SIZE] * 2], False)
        rows = ops.transpose(tiles, [0, 1, 3, 2, 4])
        rows = ops.reshape(rows, [FRAME_COUNT, _GRID_SIZE**2, _PATCH_SIZE**2], False)
        patches = _add_projection(rows, weight.sum(1).reshape(FEATURE_COUNT, -1), bias)
        class_token = np.tile(self._read_tensor("embeddings.class_embedding"), (FRAME_COUNT, 1, 1))
        tokens = ops.concat([_create_constant(class_token), patches], 1)
        positions = _resize_positions(self._read_tensor("embeddings.position_embedding.weight"))
        return ops.add(tokens, _create_constant(positions))

    def _add_layer(self, tokens: Node, prefix: str, output_token_count: int) -> Node:
        """The frames exchange one message token each, and then each attends to its own tokens."""
        messages = self._add_linear(_slice_tokens(tokens, 1), f"{prefix}.message_fc")
        messages = ops.transpose(messages, [1, 0, 2])
        messages = self._add_attention(messages, f"{prefix}.message_ln", f"{prefix}.message_attn")
        tokens = ops.concat([tokens, ops.transpose(messages, [1, 0, 2])], 1)
        tokens = self._add_attention(tokens, f"{prefix}.layer_norm1", f"{prefix}.self_attn")
        tokens = _slice_tokens(tokens, output_token_count)
        hidden = self._add_layer_norm(tokens, f"{prefix}.layer_norm2")
        hidden = ops.swish(self._add_linear(hidden, f"{prefix}.mlp.fc1"), _create_constant(1.702))
        return ops.add(tokens, self._add_linear(hidden, f"{prefix}.mlp.fc2"))

    def _add_attention(self, tokens: Node, norm_name: str, name: str) -> Node:
        """Multi-head self-attention, with its layer norm and its residual connection."""
        normalised = self._add_layer_norm(tokens, norm_name)
        query, key, value = (
            ops.transpose(ops.reshape(projected, [0, 0, _HEAD_COUNT, -1], True), [0, 2, 1, 3])
            for role in "qkv"
            for projected in [self._add_linear(normalised, f"{name}.{role}_proj")]
        )
        scale = _create_constant((FEATURE_COUNT / _HEAD_COUNT) ** -0.5)
        weights = ops.softmax(ops.multiply(ops.matmul(query, key, False, True), scale), 3)
        heads = ops.transpose(ops.matmul(weights, value, False, False), [0, 2, 1, 3])
        merged = ops.reshape(heads, [0, 0, FEATURE_COUNT], True)
        return ops.add(tokens, self._add_linear(merged, f"{name}.out_proj"))

    def _add_linear(self, tokens: Node, name: str) -> Node:
        return _add_projection(tokens, *self._read_parameters(name))

    def _add_layer_norm(self, tokens: Node, name: str) -> Node:
        weight, bias = map(_create_constant, self._read_parameters(name))
        return ops.add(ops.multiply(ops.mvn(tokens, [-1], True, 1e-5, "inside_sqrt"), weight), bias)

    def _read_parameters(self, name: str) -> tuple[FloatArray, FloatArray]:
        return self._read_tensor(f"{name}.weight"), self._read_tensor(f"{name}.bias")


def _add_projection(tokens: Node, weight: FloatArray, bias: FloatArray) -> Node:
    """`weight` is stored in 8 bits, with a scale for each row. The arithmetic stays in float32."""
    scale = np.abs(weight).max(axis=1, keepdims=True) / 127
    quantised = ops.constant(np.rint(weight / scale).astype(np.int8))
    dequantised = ops.multiply(ops.convert(quantised, "f32"), _create_constant(scale))
    return ops.add(ops.matmul(tokens, dequantised, False, True), _create_constant(bias))


def _resize_positions(positions: FloatArray) -> FloatArray:
    """Interpolate the patches' position embeddings bilinearly to `_GRID_SIZE`."""
    centres = (np.arange(_GRID_SIZE) + 0.5) * _PUBLISHED_GRID_SIZE / _GRID_SIZE - 0.5
    weights = np.maximum(0, 1 - np.abs(centres[:, None] - np.arange(_PUBLISHED_GRID_SIZE)))
    return np.concatenate([positions[:1], np.kron(weights, weights) @ positions[1:]])


def _slice_tokens(tokens: Node, count: int) -> Node:
    return ops.slice(tokens, [0], [count], [1], [1])


def _create_constant(values: ArrayLike) -> Node:
    return ops.constant(np.asarray(values, np.float32))
