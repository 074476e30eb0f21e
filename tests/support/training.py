"""Helpers for the tests of training."""

from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import numpy as np
import onnx

from affray.datasets.clips import LabelledClip
from affray.training.data.cache import CachedClip
from tests.support.paths import RELEASED_DIRECTORY

TINY_OPTIONS = {"width": 64, "height": 32, "pretrained": "false", "batch_size": 4}
TINY_DEFAULT_OPTIONS = TINY_OPTIONS | {
    "blocks": 3,
    "ltma_blocks": "1",
    "tsm_blocks": "2",
    "frozen_blocks": 0,
}
TINY_LOCALISER_OPTIONS = {
    "width": 64,
    "height": 64,
    "groups": 2,
    "width_multiplier": 0.05,
    "learning_rate": 5e-3,
}
TINY_CAUSAL_MODEL = RELEASED_DIRECTORY / "0.2.0/models/causal"
"""A trained model of the default recipe, with six blocks and a box head."""


def format_set_flags(options):
    return [f"--set={name}={value}" for name, value in options.items()]


@contextmanager
def skip_onnx_export():
    """Write empty graphs, because tracing takes seconds. Such a model runs only in PyTorch."""
    with patch("affray.training.export.export_onnx", return_value=onnx.ModelProto()):
        yield


def build_cached_clip(index, *, is_fight=None, group=None, digest=None, split="train"):
    """Return a clip without frames. By default, an odd `index` is a fight."""
    is_fight = index % 2 == 1 if is_fight is None else is_fight
    clip = LabelledClip(Path(f"{index}.mp4"), is_fight, group, split)
    return CachedClip(clip, digest or str(index), Path(), np.zeros(1), {})


def build_square_track(frame_indices, variant):
    """Return a slowly moving box for each of `frame_indices`, at a position set by `variant`."""
    x, y = 10 + 23 * (variant % 4), 8 + 13 * (variant % 4 % 3)
    return {index: (x + index // 3, y, x + 56 + index // 3, y + 48) for index in frame_indices}
