import pytest

from affray.video.decoding.reader import VideoReader
from tests.support.video import generate_moving_square, remux_video, write_video


@pytest.fixture(scope="module")
def regular_video(tmp_path_factory):
    path = tmp_path_factory.mktemp("reader") / "regular.mkv"
    return write_video(path, generate_moving_square(6, jitter=8), options={"bf": "0"})


@pytest.mark.parametrize(
    ("burst_indices", "delay", "burst_interval"),
    [
        pytest.param(range(150), 0, 0.002, id="throughout"),
        pytest.param(range(40, 100), 0, 0.002, id="early"),
        pytest.param(range(40, 100), 0.722, 0.002, id="late"),
        pytest.param(range(40, 100), 0.76, 0, id="identical"),
    ],
)
def test_read_frames_burst_timestamps_gives_regular_times(
    burst_indices, delay, burst_interval, regular_video, tmp_path
):
    def set_timestamps(index, packet):
        time = index / 25
        if index in burst_indices:
            time = index // 20 * 0.8 + delay + index % 20 * burst_interval
        packet.pts = packet.dts = round(time / packet.time_base)
        return packet

    path = remux_video(regular_video, tmp_path / "bursts.mkv", set_timestamps)
    times = [frame.time for frame in VideoReader(path).read_frames()]
    assert times == pytest.approx([index / 25 for index in range(150)], abs=0.04)
