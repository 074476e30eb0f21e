"""Scaling, rotating, letterboxing and cropping decoded frames to a model's input size."""

from collections.abc import Sequence

import numpy as np
from av import FFmpegError, VideoFrame
from av.video.reformatter import ColorRange, Interpolation, VideoReformatter

from affray.errors import VideoError
from affray.structures.boxes import Box, clip_box, get_centre
from affray.structures.frame_group import FrameGroup, Pixels
from affray.video.decoding.reader import Frame

_MAX_BLACK_LEVEL = 10
_MIN_BAR_FRACTION, _MAX_BAR_FRACTION = 0.03, 0.38

_LIMITED_RANGE_FORMATS = {"nv12", "yuv420p", "yuv422p", "yuv444p"}
_LUMA_FORMATS = _LIMITED_RANGE_FORMATS | {"yuvj420p", "yuvj422p", "yuvj444p"}
"""The pixel formats whose first plane is 8-bit luma. Others are converted to full-range gray."""
_FULL_RANGE_TABLE = np.rint((np.arange(256) - 16) * 255 / 219).clip(0, 255).astype(np.uint8)
_MIN_ROW_RATIO = 2.5
"""A large frame is decimated to at least this many rows for each output row, as at 360p."""


def get_quarter_turns(frame: Frame) -> int:
    """Return the number of counter-clockwise quarter turns that a player applies to `frame`."""
    return round(frame.image.rotation / 90) % 4


def get_display_size(frame: Frame) -> tuple[float, float]:
    width, height = frame.image.width * frame.pixel_aspect, float(frame.image.height)
    return (height, width) if get_quarter_turns(frame) % 2 else (width, height)


def compute_even_size(frame: Frame, max_side: int, *, upscale: bool = False) -> tuple[int, int]:
    """Return the display size of `frame` within `max_side`, rounded to even values for H.264."""
    width, height = get_display_size(frame)
    scale = max_side / max(width, height, 0 if upscale else max_side)
    return 2 * max(1, round(width * scale / 2)), 2 * max(1, round(height * scale / 2))


def get_first_plane(image: VideoFrame) -> Pixels:
    """Return the first plane of `image` as a view of the decoder's buffer."""
    plane = image.planes[0]
    rows = np.frombuffer(memoryview(plane), np.uint8, plane.height * plane.line_size)
    return rows.reshape(plane.height, -1)[:, : plane.width]


class FrameScaler:
    """Scales and converts in one pass. Reusing it avoids initializing FFmpeg for each frame."""

    def __init__(self, pixel_format: str) -> None:
        self._format = pixel_format
        self._reformatter = VideoReformatter()

    def scale_upright(self, frame: Frame, width: int, height: int) -> Pixels:
        """Return `frame` in its display orientation, at `width` by `height` pixels."""
        turn_count = get_quarter_turns(frame)
        if turn_count % 2:
            width, height = height, width
        if self._format == "gray" and frame.image.format.name in _LUMA_FORMATS:
            pixels = self._scale_luma(frame.image, get_first_plane(frame.image), width, height)
        else:
            pixels = self._reformat_image(frame.image, width, height)
        return np.rot90(pixels, turn_count) if turn_count else pixels

    def crop_gray(self, frame: Frame, crop_box: Box, width: int, height: int) -> Pixels:
        """Scale the region `crop_box` of `frame`, which must lie within the displayed frame."""
        image = frame.image
        if image.format.name in _LUMA_FORMATS:
            plane = get_first_plane(image)
        else:
            plane = self._reformat_image(image, image.width, image.height)
        plane = np.rot90(plane, get_quarter_turns(frame))
        left, top, right, bottom = np.rint(np.multiply(crop_box, plane.shape[::-1] * 2)).astype(int)
        return self._scale_luma(image, plane[top:bottom, left:right].copy(), width, height)

    def _scale_luma(self, image: VideoFrame, plane: Pixels, width: int, height: int) -> Pixels:
        """Scale only `plane`, the luma of `image`, at a third of the cost of a conversion."""
        stride = max(1, int(len(plane) / height / _MIN_ROW_RATIO))
        rows = plane[stride // 2 :: stride]
        pixels = self._reformat_image(VideoFrame.from_numpy_buffer(rows, "gray"), width, height)
        is_limited_range = (
            image.format.name in _LIMITED_RANGE_FORMATS and image.color_range != ColorRange.JPEG
        )
        return _FULL_RANGE_TABLE.take(pixels) if is_limited_range else pixels

    def _reformat_image(self, image: VideoFrame, width: int, height: int) -> Pixels:
        try:
            scaled = self._reformatter.reformat(
                image, width, height, self._format, interpolation=Interpolation.AREA, threads=1
            )
        except FFmpegError as error:
            raise VideoError(
                f"its {image.format.name} frames cannot be converted: {error.strerror}"
            ) from error
        return np.asarray(scaled.to_ndarray(), np.uint8)


class LetterboxResizer:
    """Resizes frames to `width` by `height` without their black bars, in gray unless `colour`.

    A frame with another aspect ratio is stretched by up to `max_stretch`, and then padded.
    `gray_weights` are the weights of red, green and blue; the default is the video's luma.
    """

    def __init__(
        self,
        width: int,
        height: int,
        *,
        max_stretch: float,
        gray_weights: tuple[float, float, float] | None = None,
        colour: bool = False,
    ) -> None:
        self._width, self._height = width, height
        self._max_stretch = max_stretch
        self._weights = None if gray_weights is None else np.array(gray_weights, np.float32)
        pixel_format = "rgb24" if colour or gray_weights else "gray"
        self._full_scaler, self._crop_scaler = FrameScaler(pixel_format), FrameScaler(pixel_format)

    def resize_frame(self, frame: Frame) -> tuple[Pixels, Box]:
        """Return the resized `frame`, and the crop box that was chosen for it."""
        full_box = self._compute_crop_box(frame, 1.0, 1.0)
        pixels = self._scale_frame(frame, full_box)
        width_fraction = _measure_content_fraction(pixels.swapaxes(0, 1))
        height_fraction = _measure_content_fraction(pixels)
        if width_fraction == height_fraction == 1:
            return self._crop_or_pad(pixels), full_box
        crop_box = self._compute_crop_box(frame, width_fraction, height_fraction)
        return self.render_crop(frame, crop_box), crop_box

    def render_crop(self, frame: Frame, crop_box: Box) -> Pixels:
        """Resize `frame` with the `crop_box` that `resize_frame` returned for a nearby frame."""
        return self._crop_or_pad(self._scale_frame(frame, crop_box))

    def _compute_crop_box(self, frame: Frame, width: float, height: float) -> Box:
        """Return a centred box of at least `width` by `height`, as fractions of `frame`."""
        frame_width, frame_height = get_display_size(frame)
        stretch = (frame_width * width) / (frame_height * height) * self._height / self._width
        width *= max(1.0, 1 / (stretch * self._max_stretch))
        height *= max(1.0, stretch / self._max_stretch)
        return (1 - width) / 2, (1 - height) / 2, (1 + width) / 2, (1 + height) / 2

    def _scale_frame(self, frame: Frame, crop_box: Box) -> Pixels:
        """Return all of `frame`, at the scale at which `crop_box` fills the output."""
        x1, y1, x2, y2 = crop_box
        width = max(2, round(self._width / (x2 - x1)))
        height = max(2, round(self._height / (y2 - y1)))
        scaler = self._crop_scaler if x1 > 0 or y1 > 0 else self._full_scaler
        pixels = scaler.scale_upright(frame, width, height)
        if self._weights is None:
            return pixels
        return np.asarray(np.rint(pixels @ self._weights), np.uint8)

    def _crop_or_pad(self, pixels: Pixels) -> Pixels:
        top = max(0, (pixels.shape[0] - self._height) // 2)
        left = max(0, (pixels.shape[1] - self._width) // 2)
        pixels = pixels[top : top + self._height, left : left + self._width]
        height, width, *channels = pixels.shape
        if (height, width) == (self._height, self._width):
            return pixels
        # The model subtracts each frame's mean, so this padding is invariant to lighting changes.
        padded = np.full((self._height, self._width, *channels), round(pixels.mean()), np.uint8)
        top, left = (self._height - height) // 2, (self._width - width) // 2
        padded[top : top + height, left : left + width] = pixels
        return padded


def _measure_content_fraction(rows: Pixels) -> float:
    """Return the fraction of `rows` between black bars.

    Bars are symmetric, which distinguishes them from the dark side of a night scene.
    """
    if rows[0].max() > _MAX_BLACK_LEVEL:
        return 1.0
    has_content = rows.max(axis=tuple(range(1, rows.ndim))) > _MAX_BLACK_LEVEL
    top_count, bottom_count = int(has_content.argmax()), int(has_content[::-1].argmax())
    bar_fraction = min(top_count, bottom_count) / len(rows)
    is_symmetric = abs(top_count - bottom_count) <= 2
    if is_symmetric and _MIN_BAR_FRACTION <= bar_fraction <= _MAX_BAR_FRACTION:
        return 1 - 2 * bar_fraction
    return 1.0


class FrameCropper:
    """Crops full-resolution frames to gray images of `width` by `height`. It is not thread-safe."""

    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._scaler = FrameScaler("gray")

    def get_native_height(self, group: FrameGroup) -> float:
        """Return the height of a crop box, from 0 to 1, that `crop_frames` would not scale."""
        return self._height / get_display_size(group.frames[-1])[1]

    def choose_crop_box(self, group: FrameGroup, box: Box, margin: float, min_height: float) -> Box:
        """Return a crop box around `box`, within `group.crop_box`, in the output's aspect ratio.

        It is `margin` times the size of `box`, and at least `min_height` of the frame's height.
        If it does not fit in the frame, its width is reduced, so the crop is stretched.
        """
        frame_width, frame_height = get_display_size(group.frames[-1])
        aspect = self._width / self._height * frame_height / frame_width
        left, top, right, bottom = clip_box(group.crop_box)
        height = max(margin * (box[3] - box[1]), margin * (box[2] - box[0]) / aspect, min_height)
        height = min(height, bottom - top)
        width = min(height * aspect, right - left)
        x, y = get_centre(box)
        x = min(max(x - width / 2, left), right - width)
        y = min(max(y - height / 2, top), bottom - height)
        return clip_box((x, y, x + width, y + height))

    def crop_frames(self, frames: Sequence[Frame], crop_box: Box) -> Pixels:
        """Return the region `crop_box` of `frames`, with shape [len(frames), height, width]."""
        size = self._width, self._height
        return np.stack([self._scaler.crop_gray(frame, crop_box, *size) for frame in frames])
