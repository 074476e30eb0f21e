"""Playing a file through a camera's analysis and storage, without waiting for real time."""

import threading
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

import affray
from affray.service.cameras import load_shedding
from affray.service.cameras.analyzer import StreamAnalyzer
from affray.service.cameras.clip_recorder import ClipRecorder
from affray.service.cameras.effective_settings import EffectiveCameraSettings
from affray.service.cameras.incident_manager import IncidentManager
from affray.service.cameras.score_log import ScoreLog
from affray.service.cameras.stats import CameraStats
from affray.service.settings.camera import CameraSettings
from affray.service.settings.schema import RetentionSettings
from affray.service.storage import incidents
from affray.service.storage.data_directory import DataDirectory
from affray.service.storage.store import Store
from affray.service.storage.tables import IncidentRow
from affray.video.live.ring_buffer import PacketRingBuffer
from tests.support.cameras import read_file_packets
from tests.support.servers import wait_until

UNUSED_URL = "rtsp://127.0.0.1/unused"


class FakeClock:
    """Replaces the `time` module."""

    def __init__(self):
        self.now = 0.0
        self.on_sleep = lambda: None

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds
        self.on_sleep()


@contextmanager
def patch_load_shedding_clock():
    with patch.object(load_shedding, "time", FakeClock()) as clock:
        yield clock


class PlaybackResult(NamedTuple):
    rows: list
    """Every incident in the data directory, oldest first."""
    events: list
    """The events of this playback."""
    stats: CameraStats


def play_video(video, model, data_path, *, verifier=None, change_packet=None, **camera_settings):
    """Analyse `video` as the camera `a`, and store its incidents under `data_path`."""
    data_directory, events = DataDirectory(data_path), []
    data_directory.create_layout()
    settings = CameraSettings(url=UNUSED_URL, **camera_settings)
    loaded_model = affray.load_model(model)
    ring_buffer, stats, stopped = PacketRingBuffer(60), CameraStats(), threading.Event()
    for packet in read_file_packets(video):
        packet = change_packet(packet) if change_packet else packet
        ring_buffer.add_packet(replace(packet, arrival_time=0.0))
    connection = packet.connection
    connection.origin = time.monotonic()
    store = Store(data_directory, RetentionSettings(), lambda _, sent: events.extend(sent))
    with closing(store), patch_load_shedding_clock():
        store.start(["target"])
        events.clear()

        def create_recorder(incident_id, start_time):
            return ClipRecorder(incident_id, store, [ring_buffer], start_time, stopped)

        def is_media_finalized():
            with store.database.begin_read() as session:
                return not incidents.list_unfinalized_ids(session)

        camera = EffectiveCameraSettings(
            "a", settings, loaded_model.card, store.overrides, verifier
        )
        manager = IncidentManager(camera, connection, store.writer, stats, create_recorder)
        decoder = load_shedding.LoadSheddingDecoder(ring_buffer, stats, stopped)
        score_log = ScoreLog(camera, store.writer)
        analyzer = StreamAnalyzer(loaded_model, camera, decoder, stats, score_log)
        analyzer.analyse_connection(connection, manager)
        manager.finish_incident("camera")
        stopped.set()
        store.writer.flush()
        wait_until(is_media_finalized)
        store.drain_events(60)
        with store.database.begin_read() as session:
            query = IncidentRow.__table__.select().order_by(IncidentRow.started_at)
            rows = [SimpleNamespace(**row) for row in session.execute(query).mappings()]
    return PlaybackResult(rows, events, stats)
