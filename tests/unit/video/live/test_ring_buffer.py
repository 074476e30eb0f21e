import pytest

from affray.video.live.ring_buffer import PacketRingBuffer
from tests.support.cameras import FPS


def test_add_packet_beyond_duration_evicts_complete_gops(room_packets):
    buffer = PacketRingBuffer(seconds=2.5)
    for packet in room_packets:
        buffer.add_packet(packet)
    assert buffer.read_packets(0) == (5 * FPS, room_packets[5 * FPS :])
    assert buffer.find_keyframe_before(6.5) == (6 * FPS, room_packets[6 * FPS])
    assert buffer.find_keyframe_before(1)[0] == 5 * FPS


@pytest.mark.parametrize(("gop_count", "starts_at_keyframe"), [(2.5, True), (0.3, False)])
def test_add_packet_beyond_max_bytes_evicts_oldest(gop_count, starts_at_keyframe, room_packets):
    max_bytes = gop_count * sum(len(packet.data) for packet in room_packets[-FPS:])
    buffer = PacketRingBuffer(seconds=60, max_bytes=max_bytes)
    for packet in room_packets:
        buffer.add_packet(packet)
    _, packets = buffer.read_packets(0)
    assert 0 < sum(len(packet.data) for packet in packets) <= max_bytes
    assert packets[0].is_keyframe is starts_at_keyframe and packets[-1] is room_packets[-1]
