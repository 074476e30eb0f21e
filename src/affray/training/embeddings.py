"""A causal model's window embeddings, from which a site memory is fitted. They hold no images."""

import logging
import math
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from safetensors.torch import load_file, save
from torch import Tensor

from affray.detection.scorers import compute_window_logit, split_segments
from affray.detection.windows import MIN_GROUP_COUNT, WINDOW_GROUP_COUNT, generate_sliding_windows
from affray.errors import ModelError, VideoError
from affray.inference.model_directory import FEATURES_FILE, ModelDirectory
from affray.models.stream import NetworkStream
from affray.structures.frame_group import FrameGroup
from affray.training.data.cache import CachedClip

log = logging.getLogger(__name__)

_GROUPS_PER_STEP = 8
_MAX_REPLAY_CLIP_COUNT = 2000


class WindowEmbeddings(NamedTuple):
    times: Tensor
    """[W] each window's midpoint, in seconds."""
    logits: Tensor
    """[W] the logit of each window's score, without the rounding of a scan."""
    embeddings: Tensor
    """[W, WINDOW_GROUP_COUNT, head_width]"""

    def select_rows(self, indices: Tensor | list[int]) -> "WindowEmbeddings":
        return WindowEmbeddings(*(tensor[indices] for tensor in self))


def concatenate_embeddings(batches: Iterable[WindowEmbeddings]) -> WindowEmbeddings:
    return WindowEmbeddings(*map(torch.cat, zip(*batches, strict=True)))


def embed_windows(groups: Iterable[FrameGroup], network: Any) -> WindowEmbeddings:
    """Embed the windows that a scan of `groups` scores, with the causal classifier `network`."""
    batches = [
        _embed_segment(segment, network)
        for segment in map(list, split_segments(groups))
        if len(segment) >= MIN_GROUP_COUNT
    ]
    if not batches:
        raise VideoError(f"it is too short: scoring requires {MIN_GROUP_COUNT} consecutive groups")
    return concatenate_embeddings(batches)


@torch.no_grad()
def _embed_segment(groups: Sequence[FrameGroup], network: Any) -> WindowEmbeddings:
    stream, cells, embeddings = NetworkStream(network), [], []
    for start in range(0, len(groups), _GROUPS_PER_STEP):
        chunk = groups[start : start + _GROUPS_PER_STEP]
        output = stream.infer_groups(np.stack([group.pixels for group in chunk]))
        cells.append(output.cells[0].cpu())
        embeddings.append(output.embeddings[0].cpu())
    group_indices = torch.tensor(list(generate_sliding_windows(range(len(groups)))))
    midpoints = torch.tensor([(group.start + group.end) / 2 for group in groups])
    logits = [
        float(compute_window_logit(window_cells, network.config.sharpness))
        for window_cells in torch.cat(cells)[group_indices].numpy()
    ]
    padded_indices = group_indices[:, torch.arange(WINDOW_GROUP_COUNT) % group_indices.shape[1]]
    return WindowEmbeddings(
        midpoints[group_indices].mean(1),
        torch.tensor(logits),
        torch.cat(embeddings)[padded_indices],
    )


def build_replay_set(clips: Sequence[CachedClip], network: Any) -> bytes:
    """Return the content of `FEATURES_FILE`: the highest-scoring window of each of `clips`."""
    log.info("Computing the embeddings of the training clips")
    clips = clips[:: math.ceil(len(clips) / _MAX_REPLAY_CLIP_COUNT)]
    clip_windows = (embed_windows(source.groups, network) for source in clips)
    peaks = concatenate_embeddings(
        windows.select_rows([int(windows.logits.argmax())]) for windows in clip_windows
    )
    is_fight = torch.tensor([source.clip.fight for source in clips])
    return save({"fight": is_fight, "logits": peaks.logits, "summaries": peaks.embeddings.half()})


def read_replay_set(model: ModelDirectory) -> tuple[WindowEmbeddings, Tensor]:
    """Return the windows in the `FEATURES_FILE` of `model`, and whether each is a fight."""
    if not (path := model.path / FEATURES_FILE).exists():
        raise ModelError(
            f"{model.card.name} has no {FEATURES_FILE}, which learning a site requires to preserve "
            "recall. Use `default`, or train the model again with the default recipe."
        )
    tensors = load_file(path)
    logits, embeddings = tensors["logits"], tensors["summaries"].float()
    return WindowEmbeddings(torch.zeros_like(logits), logits, embeddings), tensors["fight"]
