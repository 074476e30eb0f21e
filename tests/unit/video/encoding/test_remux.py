from contextlib import closing

import av
import numpy as np
import pytest

from affray.video.decoding.probe import probe_video
from affray.video.encoding.remux import PacketMuxer, get_clip_suffix, is_browser_playable
from affray.video.live.packets import PacketDecoder
from affray.video.live.parameter_sets import CODECS, ParameterSetTracker
from tests.support.cameras import FPS, read_file_packets, write_room_video
from tests.support.streams import write_two_gops
from tests.support.video import read_frames, replace_packet_bytes


def mux_packets(path, packets):
    with closing(PacketMuxer(path, packets[0])) as muxer:
        for packet in packets:
            muxer.write_packet(packet)
    return path


def attach_parameter_sets(packet, codec, extradata, suffix):
    """Return `packet` with the sets of `extradata`: in band for MP4, and as side data for FLV."""
    if suffix == ".mp4":
        units = ParameterSetTracker(codec, extradata).active_sets.split(b"\0\0\0\1")
        prefix = b"".join(len(unit).to_bytes(4) + unit for unit in units[1:])
        return replace_packet_bytes(packet, prefix + bytes(packet))
    side_data_type = av.packet.packet_sidedata_type_from_literal("new_extradata")
    side_data = av.packet.PacketSideData(side_data_type, len(extradata))
    side_data.update(extradata)
    packet.set_sidedata(side_data)
    return packet


def concatenate_segments(path, segments, codec):
    """Join two-second `segments`, sending each later segment's parameter sets only once."""
    with av.open(str(path), "w") as output, av.open(str(segments[0])) as first_segment:
        stream = output.add_stream_from_template(first_segment.streams.video[0])
        if codec == "hevc" and path.suffix == ".mp4":
            stream.codec_context.codec_tag = "hev1"
        for index, segment in enumerate(segments):
            with av.open(str(segment)) as container:
                extradata = container.streams.video[0].codec_context.extradata
                for packet in filter(lambda packet: packet.size, container.demux(video=0)):
                    copy = replace_packet_bytes(packet, bytes(packet))
                    if index and not packet.pts:
                        copy = attach_parameter_sets(copy, codec, extradata, path.suffix)
                    copy.pts = copy.dts = packet.pts + int(2 * index / packet.time_base)
                    copy.stream = stream
                    output.mux(copy)
    return path


@pytest.mark.parametrize(
    ("name", "encoding", "is_playable"),
    [
        ("h264.mp4", {}, True),
        ("b-frames.ts", {"options": {"bf": "3"}}, True),
        ("rotated.mp4", {"rotation": 90}, True),
        ("hevc.ts", {"codec": "libx265"}, False),
        ("mjpeg.avi", {"codec": "mjpeg", "pixel_format": "yuvj422p", "options": {}}, False),
        ("raw.nut", {"codec": "rawvideo", "pixel_format": "yuyv422", "options": {}}, False),
    ],
)
def test_packets_closed_connection_still_decode_and_mux(name, encoding, is_playable, tmp_path):
    source = write_room_video(tmp_path / name, 3, (0, 3), **encoding)
    packets = read_file_packets(source)
    decoder = PacketDecoder(packets[0].connection)
    frames = [frame for packet in packets for frame in decoder.decode_packet(packet)]
    assert len(frames) > 2.5 * FPS
    assert np.diff([frame.time for frame in frames]) == pytest.approx(1 / FPS, abs=2e-3)
    clip = mux_packets(tmp_path / f"clip{get_clip_suffix(packets[0].connection)}", packets)
    actual, expected = probe_video(clip), probe_video(source)
    assert actual.times == pytest.approx(expected.times, abs=2e-3)
    assert actual.aspect_ratios == expected.aspect_ratios
    difference = np.subtract(read_frames(clip), read_frames(source), dtype=np.int16)
    assert np.abs(difference).mean() <= (4 if name == "raw.nut" else 0)
    assert is_browser_playable(clip) is is_playable
    assert (b"hvc1" in clip.read_bytes()) is (name == "hevc.ts")


def test_packet_muxer_unclosed_clip_is_playable(room_packets, tmp_path):
    muxer = PacketMuxer(tmp_path / "clip.mp4", room_packets[FPS])
    for packet in room_packets[FPS:]:
        muxer.write_packet(packet)
    with av.open(str(tmp_path / "clip.mp4")) as container:
        times = [frame.time for frame in container.decode(video=0)]
    assert times[0] == 0 and times[-1] > 5


@pytest.mark.parametrize("suffix", [".mp4", ".flv"])
@pytest.mark.parametrize("size", [(112, 64), (224, 128)], ids=["same size", "new size"])
@pytest.mark.parametrize("codec", CODECS)
def test_packet_muxer_changed_parameter_sets_preserves_every_frame(codec, size, suffix, tmp_path):
    segments = [
        write_two_gops(tmp_path / "a.mp4", codec, (112, 64), use_alternate_sets=False),
        write_two_gops(tmp_path / "b.mp4", codec, size, use_alternate_sets=True),
    ]
    frames = [frame for path in segments for frame in read_frames(path, pixel_format="gray")]
    packets = read_file_packets(concatenate_segments(tmp_path / f"c{suffix}", segments, codec))
    in_band_tag, constant_tag = {"h264": ("avc3", "avc1"), "hevc": ("hev1", "hvc1")}[codec]
    # The second clip starts a GOP after the change, when the connection's header is stale.
    for start_index, expected_tag in ((FPS, in_band_tag), (3 * FPS, constant_tag)):
        clip = mux_packets(tmp_path / f"clip{start_index}.mp4", packets[start_index:])
        actual_frames = read_frames(clip, pixel_format="gray")
        for actual, expected in zip(actual_frames, frames[start_index:], strict=True):
            assert np.array_equal(actual, expected)
        with av.open(str(clip)) as container:
            context = container.streams.video[0].codec_context
            assert context.codec_tag == expected_tag
            assert (context.height, context.width) == frames[start_index].shape
        assert is_browser_playable(clip) is (expected_tag == "avc1")
