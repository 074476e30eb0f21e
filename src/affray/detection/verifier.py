"""The second stage: scheduling verifications of the detector's candidates, and fusing the scores.

The verifier adds an offset to the detector's logit. So a fused score has the scale and threshold of
the detector's own, and an offset of zero lets the detector decide alone.
"""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from affray.detection.incidents import MAX_PAUSE_SECONDS, get_release_threshold
from affray.detection.predictions import find_peak_box
from affray.detection.windows import (
    ScoredWindow,
    Verification,
    compute_logit,
    is_state_reset,
    shift_score,
)
from affray.inference.encoder import FRAME_COUNT, IMAGE_SIZE
from affray.inference.verifier import Verifier
from affray.structures.boxes import Box, contains_point, get_centre
from affray.structures.frame_group import FrameGroup
from affray.video.transforms.masks import Polygon, apply_masks
from affray.video.transforms.resize import FrameCropper

log = logging.getLogger(__name__)

CROP_MARGIN = 1.4
MIN_CROP_HEIGHT = 0.15
MAX_UPSCALING = 1.6
"""A crop of fewer source pixels is too blurred to recognise, so it is enlarged instead."""
RETRY_INTERVALS_SECONDS = (1.6, 3.2, 4.8)
"""The delay from each verification of a rejected candidate to the next. The last one repeats."""
MIN_RETRY_INTERVAL_SECONDS = 0.8
"""It applies instead if the box has left the crop, or the detector's logit has risen."""

_CANDIDATE_TIMEOUT_SECONDS = 1.0
"""A rejected candidate ends when the detector has not proposed it for this long."""
_RETRY_LOGIT_INCREASE = 1.0


@dataclass
class _Candidate:
    expires_at: float = 0.0
    confirmed_until: float = -np.inf
    """When the incident that it opened will end, unless the fused score keeps that open."""
    attempt_count: int = 0
    error: str | None = None
    """This and the remaining fields describe the last attempt."""
    offset: float = 0.0
    verified_at: float = -np.inf
    detector_score: float = 0.0
    crop_box: Box = (0.0, 0.0, 1.0, 1.0)

    def is_due(self, window: ScoredWindow) -> bool:
        elapsed = window.end - self.verified_at + 1e-6
        if window.end <= self.confirmed_until or elapsed < MIN_RETRY_INTERVAL_SECONDS:
            return False
        if self.error:  # Frequent retries would add to an overload.
            return elapsed >= RETRY_INTERVALS_SECONDS[-1]
        return (
            elapsed
            >= RETRY_INTERVALS_SECONDS[min(self.attempt_count, len(RETRY_INTERVALS_SECONDS)) - 1]
            or compute_logit(window.score)
            >= compute_logit(self.detector_score) + _RETRY_LOGIT_INCREASE
            or not contains_point(self.crop_box, get_centre(find_peak_box(window)))
        )


def add_verification(
    windows: Iterable[ScoredWindow],
    verifier: Verifier,
    model_threshold: float,
    get_threshold: Callable[[], float],
    get_masks: Callable[[], Sequence[Polygon]],
) -> Iterator[ScoredWindow]:
    """Yield `windows` with fused scores. A candidate is verified until it is confirmed or ends."""
    fusion, cropper = verifier.card.fusion, FrameCropper(IMAGE_SIZE, IMAGE_SIZE)
    candidate_score = shift_score(model_threshold, fusion.candidate_offset)
    candidate: _Candidate | None = None
    previous: ScoredWindow | None = None
    for window in windows:
        threshold = get_threshold()
        if is_state_reset(previous, window) or (candidate and window.end > candidate.expires_at):
            candidate = None
        previous = window
        # A window under the threshold must not delay another camera's verification.
        is_deferred = window.score < threshold and verifier.is_busy()
        if window.score >= min(candidate_score, threshold) and (candidate or not is_deferred):
            candidate = candidate or _Candidate()
            candidate.expires_at = max(
                candidate.expires_at, window.end + _CANDIDATE_TIMEOUT_SECONDS
            )
            if not is_deferred and candidate.is_due(window):
                _verify_candidate(candidate, window, verifier, cropper, get_masks())
        if candidate is None:
            offset, name, error = fusion.unverified_offset, None, None
        else:
            offset, error = candidate.offset, candidate.error
            name = None if error else verifier.card.name
        fused = window.shift_logits(offset)
        if candidate and not candidate.error:
            is_confirmed = window.end <= candidate.confirmed_until
            if fused.score >= (get_release_threshold(threshold) if is_confirmed else threshold):
                candidate.confirmed_until = candidate.expires_at = window.end + MAX_PAUSE_SECONDS
        yield replace(fused, verification=Verification(window.score, name, error))


def crop_candidate(
    window: ScoredWindow, cropper: FrameCropper, masks: Sequence[Polygon] = ()
) -> FrameGroup:
    """Return the verifier's input: frames spread over `window`, cropped to its peak box."""
    box = find_peak_box(window)
    group = window.groups[-1]
    min_height = max(MIN_CROP_HEIGHT, cropper.get_native_height(group) / MAX_UPSCALING)
    crop_box = cropper.choose_crop_box(group, box, CROP_MARGIN, min_height)
    frames = [frame for group in window.groups for frame in group.frames]
    indices = np.linspace(0, len(frames) - 1, FRAME_COUNT).round().astype(int)
    pixels = cropper.crop_frames([frames[index] for index in indices], crop_box)
    return apply_masks(FrameGroup(window.start, window.end, pixels, crop_box), masks)


def _verify_candidate(
    candidate: _Candidate,
    window: ScoredWindow,
    verifier: Verifier,
    cropper: FrameCropper,
    masks: Sequence[Polygon],
) -> None:
    candidate.attempt_count += 1
    candidate.verified_at, candidate.detector_score = window.end, window.score
    try:
        crop = crop_candidate(window, cropper, masks)
        candidate.offset = verifier.compute_offset(crop.pixels)
        candidate.crop_box, candidate.error = crop.crop_box, None
    except Exception as error:  # No failure of the second stage may suppress an alert.
        log.debug("The verification at %.1f s failed", window.end, exc_info=True)
        candidate.offset = 0.0
        candidate.error = "timeout" if isinstance(error, TimeoutError) else "error"
