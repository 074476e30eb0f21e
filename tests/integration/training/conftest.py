import pytest

from tests.support.training import build_square_track, skip_onnx_export
from tests.support.video import generate_box_frames, generate_moving_square, write_cvat, write_video


@pytest.fixture(scope="session")
def clip_directory(tmp_path_factory):
    """Labelled clips, in which a jittering square is a fight. One file is not a video."""
    directory = tmp_path_factory.mktemp("clips")
    for seed in range(16):
        split, label = ("val" if seed >= 12 else "train"), ("Fight" if seed % 2 else "NonFight")
        frames = generate_moving_square(2, jitter=12 * (seed % 2), seed=seed)
        write_video(directory / split / label / f"{seed}.mp4", frames)
    (directory / "train/Fight/broken.mp4").write_text("not a video")
    return directory


@pytest.fixture(scope="session")
def box_directory(tmp_path_factory):
    """Annotated videos, each with a red or a white square in its last two thirds.

    The test split repeats videos of the train split, because a short run can only overfit.
    """
    directory = tmp_path_factory.mktemp("boxes")
    for index in range(6):
        tracks = [("red" if index % 2 else "white", build_square_track(range(15, 45), index))]
        path = directory / ("test" if index >= 4 else "train") / f"{index}.mp4"
        write_video(path, generate_box_frames(45, tracks))
        write_cvat(path.with_suffix(".xml"), (160, 96), 45, tracks)
    return directory


@pytest.fixture
def no_onnx_export():
    with skip_onnx_export():
        yield
