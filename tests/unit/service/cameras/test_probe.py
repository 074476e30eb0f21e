from contextlib import nullcontext

import pytest

from affray.errors import VideoError
from affray.service.cameras import probe
from affray.service.settings.camera import CameraSettings
from tests.support.cameras import generate_room_frames, read_file_packets
from tests.support.playback import UNUSED_URL
from tests.support.video import write_video


@pytest.mark.parametrize("has_motion", [False, True])
def test_probe_stream_slow_video_fails_only_with_motion(has_motion, monkeypatch, tmp_path):
    frames = generate_room_frames(6, (0, 6 * has_motion), fps=1, noise=1)
    packets = read_file_packets(write_video(tmp_path / "a.mp4", frames, 1))
    monkeypatch.setattr(probe, "open_packet_stream", lambda *_: (packet for packet in packets))
    camera = CameraSettings(url=UNUSED_URL)
    with pytest.raises(VideoError, match="needs 4") if has_motion else nullcontext():
        assert "1 frames a second in a still scene" in probe.probe_stream(camera, camera.url)
