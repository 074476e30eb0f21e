"""One scorer for each model type: its inference schedule, window score and box decoding.

Files, cameras, evaluation and training all score through here.
"""

import math
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, groupby, islice
from typing import ClassVar

import numpy as np

from affray.detection.boxes import Detection, apply_weighted_nms, average_boxes, extract_cam_boxes
from affray.detection.windows import SCORE_DIGITS, ScoredWindow, generate_sliding_windows, sigmoid
from affray.errors import ModelError
from affray.inference.backends.base import SINGLE_THREAD, InferenceFn, ModelOutputs, ThreadConfig
from affray.inference.model import LoadedModel
from affray.inference.model_card import ModelType
from affray.structures.frame_group import FloatArray, FrameGroup, Pixels
from affray.video.transforms.motion import is_still

GroupOutput = tuple[FrameGroup, ModelOutputs]

_MOTION_GATE_GROUP_COUNT = 8
"""Inference is skipped after this many consecutive still groups. Restoring the recurrent state
takes a few extra steps, so skipping a shorter run would save nothing."""


class Scorer(ABC):
    """Scores groups with `model`. By default it decodes boxes as a classifier's."""

    supports_chunks: ClassVar[bool] = True
    """Whether a long file may be scanned in parallel chunks."""
    uses_sparse_sampling: ClassVar[bool] = False
    """Whether a labelled clip is sampled to one window, whatever its duration."""
    cores_per_thread: ClassVar[int] = 1
    """A file gets one inference thread for this many cores. The remaining cores decode."""

    def __init__(self, model: LoadedModel, thread_config: ThreadConfig = SINGLE_THREAD) -> None:
        self._card, self._backend, self._thread_config = model.card, model.backend, thread_config

    @property
    def receptive_field(self) -> int:
        """The maximum number of earlier groups that a group's outputs depend on."""
        return max(self._card.input.groups, _MOTION_GATE_GROUP_COUNT)

    @abstractmethod
    def score_windows(self, groups: Iterable[FrameGroup]) -> Iterator[ScoredWindow]:
        """Yield the sliding windows of each segment of `groups`. No state crosses a gap."""

    def score_labelled_clip(self, groups: Iterable[FrameGroup]) -> Iterator[ScoredWindow]:
        """Yield the windows whose maximum is the clip's score in training and evaluation."""
        return self.score_windows(groups)

    def create_stream(self) -> InferenceFn:
        return self._backend.create_stream(self._thread_config)

    def compute_window_score(self, outputs: ModelOutputs) -> float:
        """Return the mean of the groups' probabilities, as both papers do."""
        return float(sigmoid(outputs.logits).mean())

    @classmethod
    def compute_group_score(cls, window: ScoredWindow, index: int) -> float:
        """A classifier's score for one group is noisy, so `window.score` is its lower bound."""
        return max(float(sigmoid(window.logits[index])), window.score)

    @classmethod
    def decode_boxes(
        cls, window: ScoredWindow, index: int, min_score_ratio: float
    ) -> Iterator[Detection]:
        """Yield the detections of group `index`, in input coordinates and by descending score.

        A classifier's boxes only locate the action, so the first gets `window.score`. Its outputs
        for one group are noisy, so they are averaged with those of the adjacent groups.
        """
        neighbours = slice(max(index - 1, 0), index + 2)
        if window.boxes is None:
            cells = window.cells[neighbours].mean(axis=0)
            return extract_cam_boxes(cells, window.score, min_score_ratio)
        rows = average_boxes(window.boxes[neighbours], window.score)
        return apply_weighted_nms(rows, min_score_ratio)

    def _create_window(self, groups: tuple[FrameGroup, ...], outputs: ModelOutputs) -> ScoredWindow:
        score = self.compute_window_score(outputs)
        if math.isnan(score):
            raise ModelError(f"the score of {self._card.name} is NaN; its weights are damaged")
        # Rounded here, so that the displayed score is the one that is compared with the threshold.
        return ScoredWindow(self._card.model_type, round(score, SCORE_DIGITS), groups, *outputs)


class WindowScorer(Scorer):
    """For the paper's classifier. It is bidirectional, so each window needs its own inference."""

    supports_chunks = False
    uses_sparse_sampling = True

    def score_windows(self, groups: Iterable[FrameGroup]) -> Iterator[ScoredWindow]:
        infer = self.create_stream()
        for segment in split_segments(groups):
            for window_groups in generate_sliding_windows(segment):
                yield self._create_window(window_groups, infer(_stack_pixels(window_groups)))

    def score_labelled_clip(self, groups: Iterable[FrameGroup]) -> Iterator[ScoredWindow]:
        """Score all `groups` as one window."""
        clip = tuple(groups)
        return iter([self._create_window(clip, self.create_stream()(_stack_pixels(clip)))])


class StreamingScorer(Scorer):
    """For a model that needs no later group. Overlapping windows reuse each group's outputs."""

    @abstractmethod
    def infer_segment(self, segment: Iterable[FrameGroup]) -> Iterator[GroupOutput]:
        """Yield each group of `segment`, which has no gap, with its outputs."""

    def score_windows(self, groups: Iterable[FrameGroup]) -> Iterator[ScoredWindow]:
        for segment in split_segments(groups):
            yield from map(self.build_window, generate_sliding_windows(self.infer_segment(segment)))

    def build_window(self, group_outputs: Sequence[GroupOutput]) -> ScoredWindow:
        groups, outputs = zip(*group_outputs, strict=True)
        logits, cells, boxes = zip(*outputs, strict=True)
        all_boxes = None if boxes[0] is None else np.concatenate(boxes)
        return self._create_window(
            groups, ModelOutputs(np.concatenate(logits), np.concatenate(cells), all_boxes)
        )


class CausalScorer(StreamingScorer):
    """For a classifier with recurrent state, such as the default model."""

    cores_per_thread = 2
    """Inference costs about as much as decoding. The papers' models cost many times as much."""

    def infer_segment(self, segment: Iterable[FrameGroup]) -> Iterator[GroupOutput]:
        if self._card.input.preprocessing == "differences":
            return self._infer_with_motion_gate(segment)
        return self._infer_stateful(segment)

    def compute_window_score(self, outputs: ModelOutputs) -> float:
        return float(sigmoid(compute_window_logit(outputs.cells, self._card.pooling_sharpness)))

    def _infer_stateful(self, segment: Iterable[FrameGroup]) -> Iterator[GroupOutput]:
        infer, step_size = self.create_stream(), self._backend.groups_per_step
        remaining = iter(segment)
        while groups := list(islice(remaining, step_size)):
            # The last step is padded, because each input shape needs its own compilation.
            padded = groups + groups[-1:] * (step_size - len(groups))
            logits, cells, boxes = infer(_stack_pixels(padded))
            for index, group in enumerate(groups):
                row = slice(index, index + 1)
                group_boxes = None if boxes is None else boxes[row]
                yield group, ModelOutputs(logits[row], cells[row], group_boxes)

    def _infer_with_motion_gate(self, segment: Iterable[FrameGroup]) -> Iterator[GroupOutput]:
        """Give still groups the outputs of a blank group, since their frame differences are zero.

        When motion resumes, the groups in the receptive field are replayed to restore the
        recurrent state. So the gate does not change the outputs of any group with motion.
        """
        spec, still_count = self._card.input, 0
        history: deque[FrameGroup] = deque(maxlen=spec.groups - 1)

        def is_gated(group: FrameGroup) -> bool:
            nonlocal still_count
            still_count = still_count + 1 if is_still(group) else 0
            return still_count > _MOTION_GATE_GROUP_COUNT

        @cache
        def infer_blank_group() -> ModelOutputs:
            blank = FrameGroup(0, 0, np.zeros(spec.group_shape, np.uint8), (0, 0, 1, 1))
            return next(self._infer_stateful([blank]))[1]

        for is_skipped, groups in groupby(segment, is_gated):
            if is_skipped:
                results: Iterator[GroupOutput] = ((group, infer_blank_group()) for group in groups)
            else:
                replayed = list(history)
                results = islice(self._infer_stateful(chain(replayed, groups)), len(replayed), None)
            for group, outputs in results:
                history.append(group)
                yield group, outputs


class LocaliserScorer(StreamingScorer):
    """For the paper's localiser, whose boxes have their own class scores."""

    def infer_segment(self, segment: Iterable[FrameGroup]) -> Iterator[GroupOutput]:
        """Run the clip that ends with each group. Copies of the first frame pad the first clips."""
        infer, clip_length = self.create_stream(), self._card.input.groups
        clip: deque[Pixels] = deque(maxlen=clip_length)
        for group in segment:
            if not clip:
                clip.extend([np.broadcast_to(group.pixels[0], group.pixels.shape)] * clip_length)
            clip.append(group.pixels)
            yield group, infer(np.stack(clip))

    @classmethod
    def compute_group_score(cls, window: ScoredWindow, index: int) -> float:
        return float(sigmoid(window.logits[index]))

    @classmethod
    def decode_boxes(
        cls, window: ScoredWindow, index: int, min_score_ratio: float
    ) -> Iterator[Detection]:
        if window.boxes is None:
            raise ModelError("model_type is localiser, but the graph has no `boxes` output")
        return apply_weighted_nms(window.boxes[index], min_score_ratio)


SCORER_CLASSES: dict[ModelType, type[Scorer]] = {
    "causal": CausalScorer,
    "window": WindowScorer,
    "localiser": LocaliserScorer,
}


def create_scorer(model: LoadedModel, thread_config: ThreadConfig = SINGLE_THREAD) -> Scorer:
    return SCORER_CLASSES[model.card.model_type](model, thread_config)


def compute_window_logit(cells: FloatArray, sharpness: float) -> FloatArray:
    """Return the scalar logit of a causal model's activation maps `cells` [T, h, w].

    The maps are averaged over time first, because a fight stays in one position, while runners and
    crowd noise do not. Then the head's pooling is applied: log-mean-exp, or the mean if
    `sharpness` is 0.
    """
    mean_cells = cells.mean(axis=0)
    if not sharpness:
        return np.asarray(mean_cells.mean())
    peak = mean_cells.max()
    return np.asarray(peak + np.log(np.exp(sharpness * (mean_cells - peak)).mean()) / sharpness)


def split_segments(groups: Iterable[FrameGroup]) -> Iterator[Iterator[FrameGroup]]:
    """Split `groups` at each gap."""
    segment_index, previous_end = 0, 0.0

    def get_segment_index(group: FrameGroup) -> int:
        nonlocal segment_index, previous_end
        segment_index += group.start != previous_end
        previous_end = group.end
        return segment_index

    return (segment for _, segment in groupby(groups, get_segment_index))


def _stack_pixels(groups: Iterable[FrameGroup]) -> Pixels:
    return np.stack([group.pixels for group in groups])
