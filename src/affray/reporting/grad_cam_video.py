"""A video with the Grad-CAM heatmap of one model, or of two models side by side."""

import logging
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from affray.detection.grad_cam import ActivationMap, compute_activation_maps
from affray.errors import AffrayError, VideoError
from affray.inference.model import LoadedModel, load_model
from affray.inference.model_directory import ModelName
from affray.structures.frame_group import Pixels
from affray.utils.filesystem import create_file, require_new_file
from affray.utils.formatting import escape_control_characters
from affray.video.decoding.reader import VideoReader
from affray.video.encoding.clips import MIN_FRAME_INTERVAL_SECONDS
from affray.video.encoding.writer import VideoWriter
from affray.video.transforms.resize import FrameScaler, compute_even_size

log = logging.getLogger(__name__)

_PANEL_SIDE_PIXELS = 640
_CAPTION_HEIGHT_PIXELS = 30
_MIN_FULL_SCALE = 3.0
"""A map is divided by its maximum or by this, whichever is greater, so calm scenes stay clear."""
_COLOUR_STOPS = ((0, 0, 255, 0), (0, 220, 255, 90), (255, 235, 0, 130), (255, 20, 0, 160))
_COLOUR_MAP = np.stack(
    [
        np.interp(np.linspace(0, 1, 256), np.linspace(0, 1, len(_COLOUR_STOPS)), channel)
        for channel in np.transpose(_COLOUR_STOPS)
    ],
    axis=1,
).astype(np.uint8)


def explain(
    video: str | os.PathLike[str],
    out: str | os.PathLike[str] | None = None,
    *,
    model: ModelName | LoadedModel = "default",
    against: ModelName | LoadedModel | None = None,
    on_progress: Callable[[int, int], None] | None = None,
) -> Path:
    """Write `video` with the heatmap of `model` to the new MP4 file `out`, and return its path.

    `out` defaults to NAME-explained.mp4. `against` is a second model, shown on the right.
    `on_progress` receives the number of bytes read and the file's size.
    """
    source = Path(video)
    output_path = Path(out or f"{source.stem}-explained.mp4")
    if output_path.suffix.lower() != ".mp4":
        raise AffrayError(f"The video is written as MP4, so {output_path} must end in .mp4.")
    require_new_file(output_path)
    models = [
        argument if isinstance(argument, LoadedModel) else load_model(argument)
        for argument in ([model] if against is None else [model, against])
    ]
    if any(loaded_model.card.model_type == "localiser" for loaded_model in models):
        raise AffrayError("A localiser has no activation map. See its boxes with scan --annotate.")
    try:
        with create_file(output_path) as temporary_path:
            _write_heatmap_video(source, temporary_path, models, on_progress)
    except VideoError as error:
        raise VideoError(f"Cannot explain {source}: {error}.") from error
    return output_path


def _write_heatmap_video(
    source: Path,
    output_path: Path,
    models: Sequence[LoadedModel],
    on_progress: Callable[[int, int], None] | None,
) -> None:
    reader, scaler = VideoReader(source), FrameScaler("rgb24")
    with ExitStack() as stack:
        panels = []
        for model in models:
            activations = stack.enter_context(closing(compute_activation_maps(source, model)))
            panels.append(_HeatmapPanel(model, activations))
        writer, last_write_time = None, -1.0
        for frame in stack.enter_context(closing(reader.read_frames())):
            if writer is None:
                width, height = compute_even_size(frame, _PANEL_SIDE_PIXELS, upscale=True)
                size = width * len(panels), height + _CAPTION_HEIGHT_PIXELS
                writer = stack.enter_context(closing(VideoWriter(output_path, *size)))
            if frame.time - last_write_time >= MIN_FRAME_INTERVAL_SECONDS:
                pixels, last_write_time = scaler.scale_upright(frame, width, height), frame.time
                images = [panel.render_frame(pixels, frame.time) for panel in panels]
                writer.write_frame(frame.time, np.hstack(images))
                if on_progress:
                    on_progress(reader.position, source.stat().st_size)
    if problems := reader.stats.problems:
        log.warning("Only part of %s was read: %s", source, "; ".join(problems))


class _HeatmapPanel:
    """Renders one model's heatmap and caption, for frames in chronological order."""

    def __init__(self, model: LoadedModel, activations: Iterator[ActivationMap]) -> None:
        self._card, self._activations = model.card, activations
        self._next_activation: ActivationMap | None = next(activations)
        self._overlay: Image.Image | None = None
        self._overlay_activation: ActivationMap | None = None

    def render_frame(self, pixels: Pixels, time: float) -> Pixels:
        activation = self._find_activation(time)
        height, width = pixels.shape[:2]
        if self._overlay is None or self._overlay_activation is not activation:
            self._overlay = self._render_overlay(activation, width, height)
            self._overlay_activation = activation
        panel = Image.new("RGB", self._overlay.size)
        panel.paste(Image.fromarray(pixels))
        panel.paste(self._overlay, mask=self._overlay)
        return np.asarray(panel)

    def _find_activation(self, time: float) -> ActivationMap | None:
        while (activation := self._next_activation) and activation.group.end <= time:
            self._next_activation = next(self._activations, None)
        return activation if activation and activation.group.start <= time else None

    def _render_overlay(
        self, activation: ActivationMap | None, width: int, height: int
    ) -> Image.Image:
        overlay = Image.new("RGBA", (width, height + _CAPTION_HEIGHT_PIXELS))
        score_text, colour = "not scored", "gray"
        if activation:
            full_scale = max(float(activation.cells.max()), _MIN_FULL_SCALE)
            levels = (activation.interpolate_to_frame(width, height) / full_scale).clip(0, 1)
            overlay.paste(Image.fromarray(_COLOUR_MAP[(255 * levels).astype(np.uint8)]))
            score_text = f"score {activation.score:.2f}"
            colour = "#ff7a70" if activation.score >= self._card.threshold else "white"
        caption = f"{escape_control_characters(self._card.name)}   {score_text}"
        ImageDraw.Draw(overlay).text((8, height + 5), caption, colour, font_size=17)
        return overlay
