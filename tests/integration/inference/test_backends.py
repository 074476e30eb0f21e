"""The back ends give the same outputs as each other, at any batch size."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import onnxruntime
import pytest

import affray
from affray.detection.frame_groups import FrameGroupReader
from affray.errors import ModelError
from affray.inference.backends.base import SINGLE_THREAD, InferenceRequest
from affray.inference.batching import DynamicBatcher
from affray.inference.model_directory import DEFAULT_MODEL_DIRECTORY
from tests.support.video import read_frames, write_video

TOLERANCE = 0.01


@pytest.fixture(scope="module")
def scene_groups(scene_video, model):
    reader = FrameGroupReader(scene_video, model.card.input)
    return np.stack([group.pixels for group in reader.read_groups()])


@pytest.fixture(scope="module")
def float32_model():
    return affray.load_model(backend="openvino-f32")


def test_scan_scores_agree_between_backends(scene_video, model, float32_model):
    reference, float32_scores, default_scores = (
        list(affray.scan(scene_video, model=loaded_model)[0].timeline.scores)
        for loaded_model in (affray.load_model(backend="torch"), float32_model, model)
    )
    assert float32_scores == pytest.approx(reference, abs=TOLERANCE)
    assert default_scores == pytest.approx(float32_scores, abs=0.06)
    assert max(float32_scores) - min(float32_scores) > 10 * TOLERANCE


def test_export_graph_accepts_batches_of_whole_clips(scene_groups, float32_model, tmp_path):
    session = onnxruntime.InferenceSession(affray.export(out=tmp_path / "model.onnx"))
    clips = scene_groups.reshape(2, -1, *scene_groups.shape[1:])
    state_ports = session.get_inputs()[2:]
    state = {port.name: np.zeros((2, *port.shape[1:]), np.float32) for port in state_ports}
    (logits,) = session.run(["logits"], {"groups": clips, "fresh": np.ones(2, bool), **state})
    for clip, clip_logits in zip(clips, logits, strict=True):
        infer = float32_model.backend.create_stream(SINGLE_THREAD)
        stream_logits = [infer(group[None]).logits.item() for group in clip]
        assert stream_logits == pytest.approx(clip_logits.tolist(), abs=1e-3)


def test_scan_score_is_independent_of_frames_before_receptive_field(scene_video, model, tmp_path):
    frames = read_frames(scene_video, (240, 136))
    lossless = {"crf": "0", "preset": "ultrafast"}
    paths = [
        write_video(tmp_path / "plain.mp4", frames[100:], options=lossless),
        write_video(tmp_path / "prefixed.mp4", frames[250:] + frames[100:], options=lossless),
    ]
    plain, prefixed = (result.timeline.scores for result in affray.scan(paths, model=model))
    assert list(plain[4:]) == list(prefixed[15 + 4 :])


@pytest.mark.parametrize(
    ("model_name", "backend_name"), [("default", None), ("default", "torch"), ("motion", None)]
)
def test_stream_outputs_are_independent_of_batch(
    model_name, backend_name, scene_groups, motion_model
):
    source = motion_model if model_name == "motion" else model_name
    model = affray.load_model(source, backend=backend_name)
    streams = [scene_groups[start : start + 4, None] for start in range(12, 26, 2)]

    def run_stream(backend, stream):
        infer = backend.create_stream(SINGLE_THREAD)
        return [infer(groups) for groups in stream]

    def flatten_outputs(stream_outputs):
        arrays = [array for outputs in stream_outputs for array in outputs if array is not None]
        return np.concatenate([array.ravel() for array in arrays])

    unbatched = [run_stream(model.backend, stream) for stream in streams]
    with closing(DynamicBatcher(model)) as batcher, ThreadPoolExecutor(7) as pool:
        batched = list(pool.map(run_stream, [batcher] * 7, streams))
    # The batcher's batches depend on timing, so one is also built here, with a new stream in it.
    run_batch, state = model.backend.create_batch_runner(SINGLE_THREAD), []
    run_batch([InferenceRequest(streams[0][0], state)])
    mixed = run_batch([InferenceRequest(streams[0][1], state), InferenceRequest(streams[3][0], [])])
    expected_mixed = [unbatched[0][1], unbatched[3][0]]
    for actual, expected in zip([*batched, mixed], [*unbatched, expected_mixed], strict=True):
        assert flatten_outputs(actual) == pytest.approx(flatten_outputs(expected), abs=1e-3)
    assert model_name == "default" or mixed[1].boxes.shape == (1, 1, 5)


@pytest.mark.parametrize(
    ("file_name", "corrupt_content", "backend_name", "message"),
    [
        (
            "card.json",
            lambda data: data.replace(b'"blocks"', b'"wings"'),
            "torch",
            "invalid architecture",
        ),
        ("graph.onnx", lambda data: b"junk", None, "damaged"),
        ("weights.safetensors", lambda data: b"junk", "torch", "damaged"),
    ],
    ids=["architecture", "graph", "weights"],
)
def test_load_model_damaged_file_raises(
    file_name, corrupt_content, backend_name, message, tmp_path
):
    directory = shutil.copytree(DEFAULT_MODEL_DIRECTORY, tmp_path / "model")
    (directory / file_name).write_bytes(corrupt_content((directory / file_name).read_bytes()))
    with pytest.raises(ModelError, match=message):
        affray.load_model(directory, backend=backend_name)
