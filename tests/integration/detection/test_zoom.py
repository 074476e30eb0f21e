"""The detector's second pass over small motion. Synthetic video tests its logic, not accuracy."""

from dataclasses import replace

import numpy as np
import pytest

import affray
from affray.detection.pipeline import DetectionPipeline, FixedConfig
from affray.inference.backends.base import Backend, ModelOutputs, ThreadConfig
from affray.inference.model import LoadedModel
from affray.scanning.executors import ScanContext, ScanOptions
from affray.scanning.tasks import scan_whole_file
from tests.support.cameras import FPS
from tests.support.scanning import scan_in_chunks
from tests.support.video import write_video

CENTRE = (0.75, 0.3)


class AreaBackend(Backend):
    """A cell's logit rises with its changed area, so a small flicker scores only when zoomed."""

    def __init__(self):
        self.step_count = 0

    def create_batch_runner(self, thread_config):
        return lambda requests: [self._infer_group(request.groups[0]) for request in requests]

    def _infer_group(self, pixels):
        self.step_count += 1
        is_changed = np.ptp(pixels, axis=0) > 40
        cells = np.float32(12 * is_changed.reshape(8, 16, 14, 16).mean((1, 3)) - 3)
        rows, columns = np.nonzero(is_changed) if is_changed.any() else np.zeros((2, 1))
        corners = columns.min(), rows.min(), columns.max() + 1, rows.max() + 1
        box = [*np.divide(corners, (224, 128, 224, 128)), is_changed.any()]
        return ModelOutputs(cells.max()[None], cells[None], np.float32([[box]]))


def write_flicker(path, seconds, side, size=(896, 512), time_range=(0, 999)):
    """Write a static background with a flickering square of `side` pixels at `CENTRE`."""
    width, height = size
    left, top = round(CENTRE[0] * width - side / 2), round(CENTRE[1] * height - side / 2)

    def generate_frames():
        for index in range(seconds * FPS):
            frame = np.full((height, width, 3), 90, np.uint8)
            frame[:, : width // 3] = 140
            if time_range[0] <= index / FPS < time_range[1]:
                frame[top : top + side, left : left + side] = 220 * (index // 2 % 2)
            yield frame

    return write_video(path, generate_frames(), FPS, options={"preset": "ultrafast", "g": "30"})


def create_model(model, *, zoom):
    card = replace(model.card, threshold=0.9, input=replace(model.card.input, zoom=zoom))
    return LoadedModel(card, AreaBackend())


def test_zoom_small_flicker_is_detected_at_its_position(model, tmp_path):
    path = write_flicker(tmp_path / "small.mp4", 8, side=32, time_range=(3, 8))
    assert affray.scan(path, model=create_model(model, zoom=False))[0].incidents == []
    (incident,) = affray.scan(path, model=create_model(model, zoom=True))[0].incidents
    x1, y1, x2, y2 = incident.box
    assert ((x1 + x2) / 2, (y1 + y2) / 2) == pytest.approx(CENTRE, abs=0.03)
    assert x2 - x1 < 0.05 and incident.start == pytest.approx(3, abs=1)


@pytest.mark.parametrize(
    ("side", "size"),
    [(0, (896, 512)), (280, (896, 512)), (8, (224, 128))],
    ids=["still", "large motion", "no resolution to gain"],
)
def test_zoom_without_small_motion_runs_no_inference(side, size, model, tmp_path):
    path = write_flicker(tmp_path / "video.mp4", 4, side, size)
    with_zoom, without_zoom = (create_model(model, zoom=zoom) for zoom in (True, False))
    assert affray.scan(path, model=with_zoom) == affray.scan(path, model=without_zoom)
    assert with_zoom.backend.step_count == without_zoom.backend.step_count


def test_zoom_overloaded_pipeline_is_skipped(model, tmp_path):
    path = write_flicker(tmp_path / "small.mp4", 3, side=32)
    zoom_model = create_model(model, zoom=True)
    for is_overloaded in (True, False):
        pipeline = DetectionPipeline(
            zoom_model, None, FixedConfig(0.9), is_overloaded=lambda value=is_overloaded: value
        )
        windows = pipeline.score_groups(pipeline.create_file_reader(path).read_groups())
        assert any(window.zoomed_groups for window in windows) is not is_overloaded


def test_zoom_applies_masks(model, tmp_path):
    path = write_flicker(tmp_path / "small.mp4", 3, side=32)
    left_half = [(0.7, 0.2), (0.75, 0.2), (0.75, 0.4), (0.7, 0.4)]
    pipeline = DetectionPipeline(
        create_model(model, zoom=True), None, FixedConfig(0.9, [left_half])
    )
    *_, window = pipeline.score_groups(pipeline.create_file_reader(path).read_groups())
    crop = window.zoomed_groups[-1]
    (columns,) = np.nonzero((np.ptp(crop.pixels, axis=0) > 40).any(axis=0))
    leftmost = crop.crop_box[0] + columns[0] / 224 * (crop.crop_box[2] - crop.crop_box[0])
    assert leftmost == pytest.approx(0.75, abs=0.004)


def test_zoom_chunked_scan_equals_sequential_scan(model, tmp_path):
    path = write_flicker(tmp_path / "long.mp4", 40, side=16, size=(448, 256), time_range=(25, 35))
    context = ScanContext(create_model(model, zoom=True), ScanOptions(0.9), ThreadConfig(2))
    expected = scan_whole_file(context, str(path))
    assert len(expected.incidents) == 1 and scan_in_chunks(context, path, [30.0]) == expected
