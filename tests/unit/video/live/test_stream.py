import threading

import pytest

from affray.errors import VideoError
from affray.video.live.stream import LiveClock, read_packets
from tests.support.cameras import FPS, read_file_packets, write_room_video
from tests.support.servers import find_free_port


def test_read_packets_timestamp_jump_in_file_is_removed(tmp_path):
    times = [index / FPS + 3600 * (index >= FPS) for index in range(2 * FPS)]
    packets = read_file_packets(write_room_video(tmp_path / "jump.mkv", 2, times=times))
    assert packets[-1].time == pytest.approx(2, abs=0.1)


def test_read_packets_connection_error_omits_password():
    url = f"rtsp://a:hunter2@127.0.0.1:{find_free_port()}/x"
    with pytest.raises(VideoError, match="connection refused") as error_info:
        next(read_packets(url, threading.Event()))
    assert "hunter2" not in str(error_info.value)
    assert error_info.value.__context__ is None


@pytest.mark.parametrize(
    ("timestamp", "arrival_time", "expected_time"),
    [(101, 5, 1), (114, 14, 14), (3700, 0.1, 0.1), (0, 12, 12), (None, 0.2, 0.2)],
    ids=["network stall", "pause", "clock jump", "reset after a pause", "no timestamp"],
)
def test_advance_time_discontinuity_uses_arrival_time(timestamp, arrival_time, expected_time):
    clock = LiveClock(0.04)
    assert clock.advance_time(100, 0) == 0
    assert clock.advance_time(timestamp, arrival_time) == pytest.approx(expected_time)
