"""Real servers on loopback, for the service's tests and benchmarks."""

import json
import os
import shutil
import socket
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import av
from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

PASSWORD = "S3cr@t#pw&!"
"""The cameras' password. MediaMTX rejects other special characters."""


def find_executable(name: str) -> str | None:
    """Debian puts Mosquitto in /usr/sbin, which is not on every user's PATH."""
    return shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")


def find_free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition: Callable[[], object], timeout: float = 90):
    """Return the first true value of `condition` within `timeout` seconds."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"the condition is still false after {timeout} s")
        time.sleep(0.05)
    return value


def is_listening(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), 1):
        return True
    return False


class Server:
    """A context manager that can also be stopped, and restarted on the same port."""

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()


class _ServerProcess(Server):
    def __init__(self, command: list, directory: Path, port: int) -> None:
        self.port = port
        self._command, self._log_path = command, directory / f"{Path(command[0]).name}-{port}.log"

    def start(self) -> None:
        with self._log_path.open("a") as log:
            self.process = subprocess.Popen(self._command, stdout=log, stderr=log)
        wait_until(lambda: is_listening(self.port))

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()


class MediaMtx(_ServerProcess):
    def __init__(
        self, directory: Path, *, hls: bool = False, extra_settings: dict | None = None
    ) -> None:
        port, self.hls_port = find_free_port(), find_free_port()
        settings = {
            "logLevel": "warn",
            "rtspAddress": f"127.0.0.1:{port}",
            "rtspTransports": ["tcp"],
            "rtspAuthMethods": ["basic", "digest"],
            **dict.fromkeys(["rtmp", "webrtc", "srt", "api", "metrics", "pprof"], False),
            "hls": hls,
            "hlsAddress": f"127.0.0.1:{self.hls_port}",
            "hlsVariant": "mpegts",
            "authInternalUsers": [
                {"user": "pub", "pass": "pubpass", "permissions": [{"action": "publish"}]},
                {"user": "viewer", "pass": PASSWORD, "permissions": [{"action": "read"}]},
            ],
            "paths": {"all_others": {}},
        }
        path = directory / f"mediamtx-{port}.yml"
        path.write_text(json.dumps(settings | (extra_settings or {})))
        super().__init__([find_executable("mediamtx"), path], directory, port)

    def get_camera_settings(self, path: str) -> dict:
        """Return the camera settings for the stream at `path`."""
        url = f"rtsp://127.0.0.1:{self.port}/{path}"
        return {"url": url, "username": "viewer", "password": PASSWORD}


class Mosquitto(_ServerProcess):
    def __init__(self, directory: Path, *lines: str) -> None:
        port = find_free_port()
        path = directory / f"mosquitto-{port}.conf"
        # Started as root, it would otherwise become a user who cannot read the test's files.
        base = [f"listener {port} 127.0.0.1", "allow_anonymous true", "user root"]
        persistence_lines = [f"persistence_file {path}.db", "persistence true"]
        path.write_text("\n".join([*base, *persistence_lines, *lines, ""]))
        super().__init__([find_executable("mosquitto"), "-c", path], directory, port)

    def stop(self) -> None:
        self.process.terminate()  # So that it keeps its subscribers' sessions.
        self.process.wait()


class MqttSubscriber(Server):
    """Uses a persistent session, so it misses no message while it reconnects."""

    def __init__(self, port: int) -> None:
        self.messages: list[tuple[str, bytes]] = []
        self._ready = threading.Event()
        self._client = Client(CallbackAPIVersion.VERSION2, f"test-{id(self)}", clean_session=False)
        self._client.on_connect = lambda client, *_: client.subscribe("#", qos=1)
        self._client.on_subscribe = lambda *_: self._ready.set()
        self._client.on_message = lambda _, __, message: self.messages.append(
            (message.topic, message.payload)
        )
        self._client.reconnect_delay_set(1, 2)
        self._client.connect_async("127.0.0.1", port)

    def start(self) -> None:
        self._client.loop_start()
        wait_until(self._ready.is_set)

    def stop(self) -> None:
        self._client.disconnect()
        self._client.loop_stop()

    def get_last_payload(self, topic: str) -> bytes | None:
        return dict(self.messages).get(topic)

    def list_events(self) -> list[dict]:
        return [json.loads(body) for topic, body in self.messages if topic.endswith("/event")]


class HttpServer(Server):
    def __init__(self, handler: Callable) -> None:
        self.port, self._handler = find_free_port(), handler
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self) -> None:
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), self._handler)
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()


class WebhookReceiver(HttpServer):
    """Receives webhooks and heartbeats. `get_status` returns the HTTP status for an event."""

    def __init__(self, get_status: Callable[[dict], int] = lambda event: 204) -> None:
        self.get_status = get_status
        self.posts: list[tuple[dict, bytes]] = []
        self.accepted_events: list[dict] = []
        """Each event, with its arrival time as `received`."""
        self.heartbeat_count = 0
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                body = self.rfile.read(int(self.headers["content-length"]))
                event = json.loads(body) | {"received": time.time()}
                receiver.posts.append((dict(self.headers), body))
                if (status := receiver.get_status(event)) < 300:
                    receiver.accepted_events.append(event)
                self._send_status(status)

            def do_GET(self) -> None:
                receiver.heartbeat_count += 1
                self._send_status(200)

            def _send_status(self, status: int) -> None:
                self.send_response(status)
                self.send_header("location", "/elsewhere")
                self.end_headers()

            def log_message(self, *_) -> None:
                pass

        super().__init__(Handler)

    def list_events(self, kind: str, camera: str | None = None) -> list[dict]:
        return [
            event
            for event in self.accepted_events
            if event["event"] == kind and camera in (None, event["camera"])
        ]


class RtspPublisher(Server):
    """Publishes a looping file to MediaMTX in real time, and reconnects after an outage."""

    def __init__(self, server: MediaMtx, path: str, video: Path, transport: str = "tcp") -> None:
        self._url = f"rtsp://pub:pubpass@127.0.0.1:{server.port}/{path}"
        self._video, self._transport = video, transport
        self.loop_start_times: list[float] = []
        """By the wall clock."""

    def start(self) -> None:
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._publish_repeatedly, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()

    def _publish_repeatedly(self) -> None:
        while not self._stopped.is_set():
            with suppress(av.FFmpegError):
                self._publish_video()
            self._stopped.wait(0.5)

    def _publish_video(self) -> None:
        options = {"rtsp_transport": self._transport}
        with (
            av.open(str(self._video)) as source,
            av.open(self._url, "w", "rtsp", options) as output,
        ):
            video = source.streams.video[0]
            stream = output.add_stream_from_template(video)
            output.start_encoding()
            started_at, offset, tick = time.time(), 0, float(video.time_base)
            while True:
                self.loop_start_times.append(started_at + offset * tick)
                source.seek(0)
                for packet in source.demux(video):
                    if packet.size:
                        packet.pts, packet.dts = packet.pts + offset, packet.dts + offset
                        if self._stopped.wait(started_at + packet.dts * tick - time.time()):
                            return
                        packet.stream = stream
                        output.mux(packet)
                offset += video.duration
