import threading
from dataclasses import replace

import pytest

from affray.service.cameras.load_shedding import LoadSheddingDecoder
from affray.service.cameras.stats import CameraStats
from affray.video.live.ring_buffer import PacketRingBuffer
from tests.support.cameras import FPS, read_file_packets, write_room_video
from tests.support.playback import patch_load_shedding_clock


@pytest.fixture
def clock():
    with patch_load_shedding_clock() as clock:
        yield clock


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    return write_room_video(tmp_path_factory.mktemp("room") / "room.mp4", 24, size=(112, 64))


@pytest.mark.parametrize(
    ("cost", "burst_seconds", "expects_shedding"),
    [(0.5, 0.1, False), (0.6, 6, False), (3, 0.1, True)],
    ids=["keeps up", "HLS segments", "overloaded"],
)
def test_decode_frames_any_load_bounds_lag(cost, burst_seconds, expects_shedding, clock, video):
    """`cost` is the seconds of processing for one second of video."""
    packets = [
        replace(packet, arrival_time=(packet.time // burst_seconds + 1) * burst_seconds)
        for packet in read_file_packets(video)
    ]
    connection, ring_buffer, stats = packets[0].connection, PacketRingBuffer(60), CameraStats()

    def deliver_packets():
        while packets and packets[0].arrival_time <= clock.now:
            ring_buffer.add_packet(packets.pop(0))
        connection.ended = not packets

    clock.on_sleep = deliver_packets
    deliver_packets()
    times, lags = [], []
    decoder = LoadSheddingDecoder(ring_buffer, stats, threading.Event())
    for frame in decoder.decode_frames(connection, lambda _: None):
        clock.sleep(cost / FPS)
        times.append(frame.time)
        lags.append(clock.now - frame.time - burst_seconds)
    assert len(times) + stats.dropped_packet_count == 24 * FPS
    assert (stats.dropped_packet_count > 0) is expects_shedding
    assert max(lags) < 6.5 and times[-1] > 12


def test_decode_frames_ended_connection_releases_its_decoder(clock, video):
    ring_buffer = PacketRingBuffer(60)
    for packet in read_file_packets(video)[:FPS]:
        ring_buffer.add_packet(replace(packet, arrival_time=0.0))
    decoder = LoadSheddingDecoder(ring_buffer, CameraStats(), threading.Event())
    assert len(list(decoder.decode_frames(packet.connection, lambda _: None))) == FPS
    assert packet.connection.decoder is None
