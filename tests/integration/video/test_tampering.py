"""Frozen and covered cameras are detected in encoded video, and still or dim scenes are not."""

from itertools import islice

import numpy as np
import pytest

from affray.detection.frame_groups import FrameGroupReader
from affray.video.decoding.reader import VideoReader
from affray.video.transforms.tampering import FreezeDetector, is_covered
from tests.support.cameras import FPS, generate_room_frames
from tests.support.streams import add_clock_overlay
from tests.support.video import write_video


def detect_freeze(frames):
    detector = FreezeDetector()
    return any(detector.update_frame(frame, frame.time) or detector.is_frozen for frame in frames)


def add_noise(pixels, deviation, rng):
    noise = rng.normal(0, deviation, (*pixels.shape[:2], 1))
    return (pixels + noise).clip(0, 255).astype(np.uint8)


@pytest.mark.parametrize("codec", ["libx264", "mjpeg"])
@pytest.mark.parametrize(("noise", "expected"), [(0, True), (2, False)])
def test_freeze_detector_still_scene_is_frozen_only_without_noise(noise, expected, codec, tmp_path):
    rng, scene = np.random.default_rng(0), next(generate_room_frames(1, noise=8))
    frames = add_clock_overlay(add_noise(scene, noise, rng) for _ in range(12 * FPS))
    path = write_video(tmp_path / "a.mkv", frames, FPS, codec=codec, pixel_format="yuvj420p")
    assert detect_freeze(VideoReader(path).read_frames()) is expected


@pytest.mark.parametrize(("contrast", "expected"), [(0, True), (0.15, False), (1, False)])
def test_is_covered_shaded_scene_is_true_only_without_detail(contrast, expected, model, tmp_path):
    rng, shading = np.random.default_rng(0), np.linspace(10, 70, 448)[:, None]
    frames = (
        add_noise(contrast * frame + shading, 4, rng)
        for frame in generate_room_frames(1, size=(448, 256))
    )
    path = write_video(tmp_path / "a.mp4", add_clock_overlay(frames), FPS)
    assert is_covered(next(FrameGroupReader(path, model.card.input).read_groups())) is expected


def test_tampering_real_empty_room_is_neither_frozen_nor_covered(real_data_directory, model):
    path = real_data_directory / "ordinary/one-by-one-person-detection.mp4"
    assert not detect_freeze(islice(VideoReader(path).read_frames(), 600))
    groups = FrameGroupReader(path, model.card.input).read_groups()
    assert not any(map(is_covered, islice(groups, 50)))
