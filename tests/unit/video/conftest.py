import pytest

from tests.support.cameras import read_file_packets, write_room_video


@pytest.fixture(scope="session")
def room_packets(tmp_path_factory):
    """Eight seconds of H.264, with a keyframe every second."""
    return read_file_packets(write_room_video(tmp_path_factory.mktemp("room") / "room.mp4", 8))
