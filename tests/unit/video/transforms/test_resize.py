import av
import numpy as np
import pytest

from affray.video.decoding.reader import Frame
from affray.video.transforms import resize
from tests.support.video import generate_moving_square

MAX_STRETCH = 1.35


def build_frame(pixels):
    return Frame(0.0, av.VideoFrame.from_ndarray(pixels, "rgb24").reformat(format="yuv420p"), 1.0)


@pytest.fixture
def resizer():
    return resize.LetterboxResizer(224, 128, max_stretch=MAX_STRETCH)


def test_resize_frame_portrait_frame_is_padded_beyond_max_stretch(resizer):
    frame = build_frame(next(generate_moving_square(1, size=(96, 160))))
    _, (x1, y1, x2, y2) = resizer.resize_frame(frame)
    assert (y1, y2) == (0, 1)
    assert (x2 - x1) * 96 / 160 == pytest.approx(224 / 128 / MAX_STRETCH)


def test_resize_frame_one_dark_side_is_not_cropped(resizer):
    pixels = np.pad(next(generate_moving_square(1)), ((0, 0), (40, 0), (0, 0)))
    assert resizer.resize_frame(build_frame(pixels))[1] == (0, 0, 1, 1)


@pytest.mark.parametrize("width", [256, 248], ids=["aligned rows", "padded rows"])
@pytest.mark.parametrize("pixel_format", ["yuv420p", "yuvj420p", "yuv420p10le", "rgb24", "gray"])
@pytest.mark.parametrize("turn_count", range(4))
def test_crop_gray_any_format_returns_displayed_region(
    width, pixel_format, turn_count, monkeypatch
):
    monkeypatch.setattr(resize, "get_quarter_turns", lambda frame: turn_count)
    blocks = np.random.default_rng(0).integers(0, 255, (4, 4), np.uint8)
    pixels = np.kron(blocks, np.ones((32, width // 4), np.uint8))
    image = av.VideoFrame.from_ndarray(pixels, "gray").reformat(format="rgb24")
    frame = Frame(0.0, image.reformat(format=pixel_format), 1.0)
    crop = resize.FrameScaler("gray").crop_gray(frame, (0.5, 0.25, 1.0, 0.75), 64, 64)
    expected = np.rot90(blocks, turn_count)[1:3, 2:]
    assert crop[16::32, 16::32].astype(int) == pytest.approx(expected.astype(int), abs=3)
