"""RTSP camera faults that MediaMTX cannot simulate."""

import base64
import socketserver
import struct
import threading
from contextlib import closing, contextmanager, suppress
from itertools import islice

import numpy as np
import pytest

from affray.service.cameras import stream_reader
from affray.service.settings.camera import CameraSettings
from affray.video.encoding.remux import PacketMuxer
from tests.support.cameras import FPS, read_file_packets
from tests.support.servers import wait_until
from tests.support.streams import write_two_gops
from tests.support.video import read_frames

START_CODE = b"\0\0\0\1"

pytestmark = pytest.mark.filterwarnings("ignore:The demuxer did not")


def create_sdp(codec, parameter_sets):
    encoded = [base64.b64encode(unit).decode() for unit in parameter_sets.split(START_CODE)[1:]]
    if codec == "hevc":
        name, parameters = "H265", "sprop-vps={};sprop-sps={};sprop-pps={}".format(*encoded)
    else:
        name, parameters = "H264", f"packetization-mode=1;sprop-parameter-sets={','.join(encoded)}"
    lines = ["v=0", "m=video 0 RTP/AVP 96", f"a=rtpmap:96 {name}/90000", f"a=fmtp:96 {parameters}"]
    return "\r\n".join([*lines, "a=control:track", ""])


def create_rtp_stream(packets):
    """Yield `packets` as interleaved RTP, with parameter sets only in the first keyframe."""
    sequence_number = 0
    for index, packet in enumerate(packets):
        data = packet.data.replace(packet.parameter_sets, b"") if index else packet.data
        for unit in data.split(START_CODE)[1:]:
            sequence_number += 1
            header = struct.pack(">BBHII", 128, 96, sequence_number, index * 90000 // FPS, 1)
            yield struct.pack(">cBH", b"$", 0, len(header + unit)) + header + unit


@contextmanager
def serve_rtsp(sdp, chunks=(), get_status=lambda: 200):
    class Handler(socketserver.StreamRequestHandler):
        def handle(self):
            with suppress(OSError):
                while lines := list(iter(lambda: self.rfile.readline().strip(), b"")):
                    self.handle_request(lines)

        def handle_request(self, lines):
            method = lines[0].split()[0]
            body = sdp if method == b"DESCRIBE" else ""
            headers = [
                f"RTSP/1.0 {get_status() if method == b'DESCRIBE' else 200} Status",
                *(line.decode() for line in lines if line.startswith(b"CSeq")),
                "Session: 1",
                "Transport: RTP/AVP/TCP;unicast;interleaved=0-1",
                f"Content-Length: {len(body)}",
            ]
            self.wfile.write("\r\n".join([*headers, "", body]).encode())
            if method == b"PLAY":
                self.wfile.writelines(chunks)
                raise ConnectionAbortedError

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield CameraSettings(url=f"rtsp://127.0.0.1:{server.server_address[1]}/stream")
        finally:
            server.shutdown()


@contextmanager
def run_stream_reader(camera):
    stopped = threading.Event()
    reader = stream_reader.StreamReader("camera", camera.url, camera, stopped)
    reader.thread.start()
    try:
        yield reader
    finally:
        stopped.set()


@pytest.mark.parametrize("codec", ["h264", "hevc"])
def test_packet_muxer_stale_sdp_preserves_every_frame(codec, tmp_path):
    stale = write_two_gops(tmp_path / "stale.mp4", codec, (112, 64), use_alternate_sets=False)
    video = write_two_gops(tmp_path / "video.mp4", codec, (224, 128), use_alternate_sets=True)
    sdp = create_sdp(codec, read_file_packets(stale)[0].parameter_sets)
    with (
        serve_rtsp(sdp, list(create_rtp_stream(read_file_packets(video)))) as camera,
        closing(
            stream_reader.open_packet_stream(camera, camera.url, threading.Event())
        ) as packet_stream,
    ):
        packets = list(islice(packet_stream, FPS, FPS + 10))
    with closing(PacketMuxer(tmp_path / "clip.mp4", packets[0])) as muxer:
        for packet in packets:
            muxer.write_packet(packet)
    expected_frames = read_frames(video)[FPS : FPS + 10]
    assert np.array_equal(read_frames(tmp_path / "clip.mp4"), expected_frames)


@pytest.mark.parametrize(
    ("status", "expected_message", "has_outage"),
    [(401, "password", True), (403, "permissions", True), (453, "too many clients", False)],
)
def test_stream_reader_error_status_is_explained(status, expected_message, has_outage):
    with serve_rtsp("", get_status=lambda: status) as camera, run_stream_reader(camera) as reader:
        assert expected_message in wait_until(lambda: reader.last_error)
        assert (reader.get_outage() is not None) is has_outage


def test_stream_reader_403_after_successful_login_retries_with_short_delay(monkeypatch, tmp_path):
    monkeypatch.setattr(stream_reader, "_RETRY_DELAY_SECONDS", (0.01, 0.01))
    monkeypatch.setattr(stream_reader, "_FORBIDDEN_RETRY_DELAY_SECONDS", (0.01, 0.01))
    packets = read_file_packets(
        write_two_gops(tmp_path / "a.mp4", "h264", (224, 128), use_alternate_sets=False)
    )
    sdp, statuses = create_sdp("h264", packets[0].parameter_sets), iter([200, 403])
    with (
        serve_rtsp(sdp, list(create_rtp_stream(packets)), lambda: next(statuses, 200)) as camera,
        run_stream_reader(camera) as reader,
    ):
        assert wait_until(lambda: reader.packet_count > len(packets), 30)
