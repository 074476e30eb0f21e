"""A second pass of the detector over a full-resolution crop, where the motion is small.

The whole frame is scaled to the detector's input, which leaves distant people a few pixels tall.
The zoom tracks one small region at a time, and costs nothing while there is none.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from affray.detection.boxes import interpolate_cells
from affray.detection.predictions import find_peak_box
from affray.detection.scorers import CausalScorer, GroupOutput
from affray.detection.windows import WINDOW_GROUP_COUNT, ScoredWindow, is_state_reset
from affray.inference.backends.base import ThreadConfig
from affray.inference.model import LoadedModel
from affray.structures.boxes import (
    Box,
    contains_point,
    get_centre,
    to_crop_coordinates,
    to_frame_coordinates,
)
from affray.structures.frame_group import FrameGroup
from affray.video.transforms.masks import Polygon, apply_masks
from affray.video.transforms.motion import SmallMotionMeter, remove_repeated_frame
from affray.video.transforms.resize import FrameCropper, get_display_size

MIN_CROP_HEIGHT = 0.25
"""A crop's height, as a fraction of the frame's. It is larger if it would upscale the frame,
because the detector mistakes magnified compression noise for violent motion."""
MAX_CROP_HEIGHT = 0.6
"""A frame whose resolution only allows a larger crop is not zoomed."""
MIN_SALIENCIES = {360: -2.9, 720: -5.0, 1080: -6.0}
"""For the logarithm of the small motion plus the detector's logit there, by the frame's height in
pixels. A larger frame hides more from the first pass, and the zoom adds less to its cost."""
LOGIT_PENALTY = 0.5
"""Subtracted from a zoomed score, to offset the false alarms that a second pass adds."""
LARGE_PEOPLE_SCORE, LARGE_BOX_HEIGHT = 0.4, 0.3
"""Inside a box with this score and height, small motion is a limb of a large enough person."""

_MIN_CELL_LOGIT = -2.2
"""Where the whole map is lower, as in a still scene, the motion is not even measured."""
_MIN_WINDOW_COUNT = 3
"""A crop is kept for this many windows, because a new one costs a whole window of steps."""
_ACTIVE_SCORE = 0.3
"""It is also kept while it has this score, and outscores the whole frame."""
_CENTRAL_AREA = (0.2, 0.2, 0.8, 0.8)


def add_zoom(
    windows: Iterable[ScoredWindow],
    model: LoadedModel,
    thread_config: ThreadConfig,
    get_masks: Callable[[], Sequence[Polygon]],
    is_overloaded: Callable[[], bool],
) -> Iterator[ScoredWindow]:
    """Yield `windows`, each with the zoomed score and boxes if that score is the higher one."""
    spec, scorer = model.card.input, CausalScorer(model, thread_config)
    cropper, motion_meter = FrameCropper(spec.width, spec.height), SmallMotionMeter()
    stream: _ZoomStream | None = None
    previous: ScoredWindow | None = None
    for window in windows:
        if is_state_reset(previous, window):
            stream = None
        previous = window
        if is_overloaded() and not (stream and stream.is_active(window)):
            stream = None
        elif not (stream and stream.is_locked(window)):
            group = window.groups[-1]
            height = max(MIN_CROP_HEIGHT, cropper.get_native_height(group))
            point = _find_zoom_centre(window, motion_meter) if height <= MAX_CROP_HEIGHT else None
            if point is None:
                stream = None
            elif not (stream and stream.is_centred_on(point)):
                crop_box = cropper.choose_crop_box(
                    group, (*point, *point), margin=1, min_height=height
                )
                stream = _ZoomStream(scorer, cropper, crop_box)
        yield _merge_windows(window, stream.score_window(window, get_masks())) if stream else window


class _ZoomStream:
    """The detector's recurrent state for one fixed crop."""

    def __init__(self, scorer: CausalScorer, cropper: FrameCropper, crop_box: Box) -> None:
        self._scorer, self._cropper, self._crop_box = scorer, cropper, crop_box
        self._infer = scorer.create_stream()
        self._group_outputs: deque[GroupOutput] = deque(maxlen=WINDOW_GROUP_COUNT)
        self._last_crop: FrameGroup | None = None
        self._scores: list[float] = []

    def is_active(self, window: ScoredWindow) -> bool:
        """Return whether the crop scores at least `_ACTIVE_SCORE`, and the score of `window`."""
        return self._scores[-1] >= max(window.score, _ACTIVE_SCORE)

    def is_locked(self, window: ScoredWindow) -> bool:
        return self.is_active(window) or len(self._scores) < _MIN_WINDOW_COUNT

    def is_centred_on(self, point: tuple[float, float]) -> bool:
        central = to_frame_coordinates(_CENTRAL_AREA, self._crop_box)
        # A crop at the frame's edge cannot move further that way.
        x1, y1, x2, y2 = (
            edge if min(edge, 1 - edge) < 1e-6 else inner
            for edge, inner in zip(self._crop_box, central, strict=True)
        )
        return contains_point((x1, y1, x2, y2), point)

    def score_window(self, window: ScoredWindow, masks: Sequence[Polygon]) -> ScoredWindow:
        """Return the zoomed counterpart of `window`, which must follow the last one given."""
        for group in window.groups[-1:] if self._group_outputs else window.groups:
            pixels = self._cropper.crop_frames(group.frames, self._crop_box)
            crop = FrameGroup(group.start, group.end, pixels, self._crop_box)
            masked = apply_masks(remove_repeated_frame(crop, self._last_crop), masks)
            self._last_crop = crop
            self._group_outputs.append((masked, self._infer(masked.pixels[None])))
        zoomed = self._scorer.build_window(self._group_outputs).shift_logits(-LOGIT_PENALTY)
        self._scores.append(zoomed.score)
        return zoomed


def _find_zoom_centre(
    window: ScoredWindow, motion_meter: SmallMotionMeter
) -> tuple[float, float] | None:
    """Return x and y, from 0 to 1 in the frame, of the small motion most like a fight."""
    cells = window.cells.mean(axis=0)
    if cells.max() < _MIN_CELL_LOGIT:
        return None
    energy = motion_meter.measure_groups(window.groups)
    height, width = energy.shape
    logits = interpolate_cells(cells, width, height)
    saliency = np.log(np.maximum(energy, 1e-9)) + logits
    frame_height = get_display_size(window.groups[-1].frames[-1])[1]
    if saliency.max() < np.interp(frame_height, [*MIN_SALIENCIES], [*MIN_SALIENCIES.values()]):
        return None
    row, column = divmod(int(saliency.argmax()), width)
    tile = column / width, row / height, (column + 1) / width, (row + 1) / height
    centre = get_centre(to_frame_coordinates(tile, window.groups[-1].crop_box))
    if window.score >= LARGE_PEOPLE_SCORE:
        box = find_peak_box(window)
        if box[3] - box[1] >= LARGE_BOX_HEIGHT and contains_point(box, centre):
            return None
    return centre


def _merge_windows(unzoomed: ScoredWindow, zoomed: ScoredWindow) -> ScoredWindow:
    if zoomed.score <= unzoomed.score:
        return unzoomed
    boxes = zoomed.boxes
    if boxes is not None:
        boxes = boxes.copy()
        for rows, group in zip(boxes, unzoomed.groups, strict=True):
            x1, y1, x2, y2 = to_crop_coordinates(zoomed.groups[0].crop_box, group.crop_box)
            rows[:, :4] = rows[:, :4] * np.tile([x2 - x1, y2 - y1], 2) + np.tile([x1, y1], 2)
    return replace(
        unzoomed, score=zoomed.score, logits=zoomed.logits, boxes=boxes, zoomed_groups=zoomed.groups
    )
