"""Models and back ends whose scores are predictable."""

import json
import shutil
from dataclasses import replace

import numpy as np
import onnx
from scipy import ndimage

from affray.detection.scorers import create_scorer
from affray.inference.backends.base import Backend, ModelOutputs
from affray.inference.model import LoadedModel
from affray.inference.model_card import InputSpec
from affray.inference.model_directory import DEFAULT_MODEL_DIRECTORY, open_model_directory
from affray.structures.frame_group import FrameGroup

FULL_FRAME = (0.0, 0.0, 1.0, 1.0)
_SCRIPT_LOGITS = {".": -3.0, "~": 0.4, "#": 3.0, "?": np.nan}

# A cell's logit rises with its pixel difference in this group and in the previous one. So the
# incidents in a synthetic video do not depend on the bundled weights.
_MOTION_GRAPH = """
<ir_version: 9, opset_import: ["": 18]>
motion (uint8[N,T,3,128,224] groups, bool[N] fresh, float[N,1,8,14] state_0)
    => (float[N,T] logits, float[N,T,8,14] cells, float[N,T,1,5] boxes,
        float[N,1,8,14] next_state_0)
<int64 a = {0}, int64 b = {2}, int64[2] plane = {2, 3}, float gain = {0.2}, float bias = {4},
 int64[1] start = {0}, int64[1] final = {-1}, int64[1] end = {999}, int64[1] time = {1},
 float[1,1,1,5] box = {0.1, 0.2, 0.4, 0.8, 1}, float zero = {0}, float half = {0.5}>
{
    pixels = Cast<to = 1>(groups)
    first = Gather<axis = 2>(pixels, a)
    last = Gather<axis = 2>(pixels, b)
    change = Sub(first, last)
    magnitude = Abs(change)
    current = AveragePool<kernel_shape = [16, 16], strides = [16, 16]>(magnitude)
    history = Concat<axis = 1>(state_0, current)
    previous = Slice(history, start, final, time)
    next_state_0 = Slice(history, final, end, time)
    decayed = Mul(previous, half)
    motion = Add(current, decayed)
    scaled = Mul(motion, gain)
    cells = Sub(scaled, bias)
    logits = ReduceMax<keepdims = 0>(cells, plane)
    top = ReduceMax(cells, plane)
    zeros = Mul(top, zero)
    boxes = Add(zeros, box)
}
"""


def write_motion_model(directory):
    shutil.copytree(DEFAULT_MODEL_DIRECTORY, directory)
    onnx.save(onnx.parser.parse_model(_MOTION_GRAPH), directory / "graph.onnx")
    card = json.loads((directory / "card.json").read_text())
    card["input"] |= {"width": 224, "height": 128, "fps": 7.5, "preprocessing": "differences"}
    card["input"]["zoom"] = False
    (directory / "card.json").write_text(json.dumps(card | {"name": "motion", "threshold": 0.5}))
    return directory


class ScriptedBackend(Backend):
    """Returns the logit that each group's script character stands for."""

    groups_per_step = 3

    def __init__(self):
        self.stream_count = 0

    def create_batch_runner(self, thread_config):
        self.stream_count += 1
        return lambda requests: [self._infer_groups(request.groups) for request in requests]

    def _infer_groups(self, groups):
        logits = np.float32([_SCRIPT_LOGITS[chr(group.item())] for group in groups])
        return ModelOutputs(logits, logits[:, None, None] + np.zeros((4, 4), np.float32))


def score_script(model, script, backend=None):
    """Return the windows for `script`, in which each character is a group of 0.4 s.

    `.` is calm, `~` ambiguous, `#` a fight, `?` NaN, and a space is a missing group.
    """
    groups = [
        FrameGroup(index * 3 / 7.5, (index + 1) * 3 / 7.5, np.uint8([ord(character)]), FULL_FRAME)
        for index, character in enumerate(script)
        if character != " "
    ]
    card = replace(model.card, input=replace(model.card.input, preprocessing="gray", zoom=False))
    scorer = create_scorer(LoadedModel(card, backend or ScriptedBackend()))
    return list(scorer.score_windows(groups))


class _PatchBackend(Backend):
    def create_batch_runner(self, thread_config):
        return lambda requests: [
            self._detect_patches(request.groups[-1, -1]) for request in requests
        ]

    def _detect_patches(self, frame):
        is_white = (frame if frame.ndim == 2 else frame.min(axis=2)) > 160
        height, width = is_white.shape
        boxes = np.zeros((1, 4, 5), np.float32)
        for index, (rows, columns) in enumerate(ndimage.find_objects(ndimage.label(is_white)[0])):
            corners = columns.start, rows.start, columns.stop, rows.stop
            boxes[0, index] = *np.divide(corners, (width, height) * 2), 0.9 - 0.1 * index
        logits = np.float32([3 if is_white.any() else -3])
        return ModelOutputs(logits, logits[:, None, None] + np.zeros((2, 2), np.float32), boxes)


def create_patch_model(model_type):
    """Return a `causal` or `localiser` model that detects each white patch as a fight."""
    card = open_model_directory("default").card
    if model_type == "localiser":
        spec = InputSpec(128, 128, 15, 5, "rgb", 1.4, None)
    else:
        spec = replace(card.input, preprocessing="gray")
    return LoadedModel(replace(card, model_type=model_type, input=spec), _PatchBackend())


def build_moving_boxes(frame_indices, x, y):
    """Return a 32-pixel box for each of `frame_indices`, which moves right from (`x`, `y`)."""
    return {index: (x + index // 4, y, x + 32 + index // 4, y + 32) for index in frame_indices}
