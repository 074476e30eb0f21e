"""Selecting and encoding the crops on which a verifier's head is trained."""

import heapq
import logging
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np
from PIL import Image

from affray.datasets.clips import LabelledClip
from affray.datasets.time_ranges import MARGIN_SECONDS
from affray.detection.frame_groups import FrameGroupReader
from affray.detection.pipeline import DetectionPipeline, FixedConfig
from affray.detection.verifier import crop_candidate
from affray.detection.windows import ScoredWindow
from affray.errors import VideoError
from affray.inference.encoder import IMAGE_SIZE
from affray.inference.model import LoadedModel
from affray.structures.frame_group import FloatArray, Pixels
from affray.training.progress import ProgressLogger
from affray.utils.cpu import create_thread_pool
from affray.video.transforms.resize import FrameCropper

log = logging.getLogger(__name__)

SEGMENT_SECONDS = 6.0
"""A longer video is divided into segments of this length, each of which is one example."""
MAX_SEGMENT_COUNT = 20
"""Per label and file. Those with the highest detector scores are kept."""

_MIN_WINDOW_DISTANCE_SECONDS = 0.8


@dataclass(frozen=True)
class EncodedSegment:
    clip: LabelledClip
    is_fight: bool
    detector_scores: list[float]
    features: FloatArray
    """[2 * N, FEATURE_COUNT]: the N crops of `detector_scores`, then a degraded copy of each."""


class _CroppedSegment(NamedTuple):
    is_fight: bool
    detector_scores: list[float]
    crops: list[Pixels]


def encode_segments(
    clips: Sequence[LabelledClip],
    model: LoadedModel,
    encode_crop: Callable[[Pixels], FloatArray],
    crop_count: int,
) -> list[EncodedSegment]:
    """Encode each segment's `crop_count` highest-scoring windows. Log unreadable `clips`."""
    pipeline = DetectionPipeline(model, None, FixedConfig(model.card.threshold))

    def encode_clip(clip: LabelledClip) -> list[EncodedSegment]:
        try:
            cropped = _select_segments(_crop_segments(clip, pipeline, crop_count))
        except VideoError as error:
            log.warning("Skipped %s: %s", clip.path, error)
            return []
        segments = []
        for is_fight, scores, crops in cropped:
            features = np.stack(list(map(encode_crop, [*crops, *map(_degrade_crop, crops)])))
            segments.append(EncodedSegment(clip, is_fight, scores, features))
        return segments

    progress, segments = ProgressLogger("Encoding clips", len(clips)), []
    with create_thread_pool() as pool:
        for completed_count, encoded in enumerate(pool.map(encode_clip, clips), start=1):
            segments += encoded
            progress.update(completed_count)
    return segments


def _crop_segments(
    clip: LabelledClip, pipeline: DetectionPipeline, crop_count: int
) -> Iterator[_CroppedSegment]:
    def get_segment_key(window: ScoredWindow) -> tuple[bool | None, float]:
        return _get_label(clip, window), window.start // SEGMENT_SECONDS

    cropper = FrameCropper(IMAGE_SIZE, IMAGE_SIZE)
    with closing(FrameGroupReader(clip.path, pipeline.model.card.input).read_groups()) as groups:
        windows = pipeline.zoom_windows(pipeline.propose_windows(groups))
        for (is_fight, _), segment in groupby(windows, get_segment_key):
            if is_fight is not None:
                selected = _select_windows(segment, crop_count)
                crops = [crop_candidate(window, cropper).pixels for window in selected]
                yield _CroppedSegment(is_fight, [window.score for window in selected], crops)


def _degrade_crop(crop: Pixels) -> Pixels:
    """Return a mirrored, darker, noisier and blurrier copy, so that those do not predict calm."""
    rng = np.random.default_rng(zlib.crc32(crop.tobytes()))
    size, gain = int(rng.integers(IMAGE_SIZE // 3, IMAGE_SIZE)), rng.uniform(0.35, 0.9)
    brightness, noise = -rng.uniform(0, 0.4) * crop.mean() * gain, rng.uniform(2, 14)
    frames = []
    for frame in crop[:, :, ::-1]:
        downscaled = np.asarray(
            Image.fromarray(frame).resize((size, size), Image.Resampling.BILINEAR)
        )
        noisy = (gain * downscaled + rng.normal(brightness, noise, downscaled.shape)).clip(0, 255)
        image = Image.fromarray(noisy.astype(np.uint8))
        frames.append(np.asarray(image.resize(frame.shape, Image.Resampling.BILINEAR)))
    return np.stack(frames)


def _get_label(clip: LabelledClip, window: ScoredWindow) -> bool | None:
    """Return whether `window` shows a fight, or None if it is too near the edge of one."""
    if clip.fights is None:
        return clip.fight
    if any(fight.start <= window.middle <= fight.end for fight in clip.fights):
        return True
    is_near = any(
        fight.overlaps_interval(window.start, window.end, MARGIN_SECONDS) for fight in clip.fights
    )
    return None if is_near else False


def _select_windows(windows: Iterable[ScoredWindow], count: int) -> list[ScoredWindow]:
    selected: list[ScoredWindow] = []
    for window in sorted(windows, key=lambda candidate: -candidate.score):
        distances = (abs(window.end - other.end) + 1e-6 for other in selected)
        if all(distance >= _MIN_WINDOW_DISTANCE_SECONDS for distance in distances):
            selected.append(window)
    return selected[:count]


def _select_segments(segments: Iterable[_CroppedSegment]) -> list[_CroppedSegment]:
    """Return the highest-scoring `segments` of each label. Heaps bound the memory use."""
    heaps: dict[bool, list[tuple[float, int, _CroppedSegment]]] = {True: [], False: []}
    for index, segment in enumerate(segments):
        heap = heaps[segment.is_fight]
        push = heapq.heappush if len(heap) < MAX_SEGMENT_COUNT else heapq.heappushpop
        push(heap, (segment.detector_scores[0], index, segment))
    return [segment for heap in heaps.values() for _, _, segment in sorted(heap)]
