"""A running camera: its stream readers, its analysis thread and its health monitor."""

import logging
import threading
import time

from affray.errors import AffrayError
from affray.inference.concurrency import ConcurrencyLimiter
from affray.inference.model import LoadedModel
from affray.inference.verifier import Verifier
from affray.service.alerts.senders.base import CameraState
from affray.service.cameras.analyzer import StreamAnalyzer
from affray.service.cameras.clip_recorder import ClipRecorder
from affray.service.cameras.effective_settings import EffectiveCameraSettings
from affray.service.cameras.health import HealthMonitor, HealthSample
from affray.service.cameras.incident_manager import IncidentManager
from affray.service.cameras.load_shedding import LoadSheddingDecoder
from affray.service.cameras.score_log import ScoreLog
from affray.service.cameras.stats import CameraStats
from affray.service.cameras.stream_reader import StreamReader
from affray.service.settings.camera import CameraSettings
from affray.service.storage.store import Store

log = logging.getLogger(__name__)


class CameraWorker:
    """Runs one camera on threads of its own, so that a blocked camera delays no other."""

    def __init__(
        self,
        name: str,
        settings: CameraSettings,
        model: LoadedModel,
        verifier: Verifier | None,
        store: Store,
        limiter: ConcurrencyLimiter,
    ) -> None:
        self.name, self.settings, self.model, self.verifier = name, settings, model, verifier
        self.stats = CameraStats()
        self.effective_settings = EffectiveCameraSettings(
            name, settings, model.card, store.overrides, verifier
        )
        self._store = store
        self._stopped = threading.Event()
        self.stream_reader = StreamReader(name, settings.url, settings, self._stopped)
        self.main_stream_reader: StreamReader | None = None
        if settings.main_url:
            self.main_stream_reader = StreamReader(
                f"{name}, main stream", settings.main_url, settings, self._stopped
            )
        self._health_monitor = HealthMonitor(name, settings, time.monotonic())
        self._incident_manager: IncidentManager | None = None
        self._recorder_threads: list[threading.Thread] = []
        analyse_stream = limiter.limit_thread()(self._analyse_stream)
        self._thread = threading.Thread(target=analyse_stream, name="analysis", daemon=True)
        for thread in (self._thread, *(reader.thread for reader in self.stream_readers)):
            thread.start()

    @property
    def stream_readers(self) -> list[StreamReader]:
        """In order of preference for recording: the main stream's, if any, comes first."""
        return [reader for reader in (self.main_stream_reader, self.stream_reader) if reader]

    @property
    def state(self) -> CameraState:
        alert_state = self._store.writer.get_alert_state(self.name)
        is_online = self.stream_reader.last_packet_time is not None and not alert_state.offline
        return CameraState(is_online, alert_state.fault, self._is_alerting())

    def check_health(self) -> None:
        reader, stats, writer = self.stream_reader, self.stats, self._store.writer
        sample = HealthSample(
            time=time.monotonic(),
            last_packet_time=reader.last_packet_time,
            last_error=reader.last_error,
            auth_failed=reader.auth_failed,
            packet_count=reader.packet_count,
            dropped_packet_count=stats.dropped_packet_count,
            scored_seconds=stats.scored_seconds,
            unscored_seconds=stats.unscored_seconds,
            is_covered=stats.is_covered,
            is_frozen=stats.is_frozen,
            idle_seconds=stats.idle_seconds,
            motion_count=stats.motion_count,
            main_error=self.main_stream_reader.get_outage() if self.main_stream_reader else None,
        )
        alert_state = writer.get_alert_state(self.name)
        if transition := self._health_monitor.evaluate_sample(sample, alert_state):
            writer.emit_camera_event(transition.event, **transition.state_changes)

    def create_clip_recorder(self, incident_id: str, start_time: float) -> ClipRecorder:
        """Return a recorder, not yet started, for an incident at the monotonic `start_time`."""
        ring_buffers = [reader.ring_buffer for reader in self.stream_readers]
        recorder = ClipRecorder(incident_id, self._store, ring_buffers, start_time, self._stopped)
        running_threads = filter(threading.Thread.is_alive, self._recorder_threads)
        self._recorder_threads = [*running_threads, recorder.thread]
        return recorder

    def stop(self) -> None:
        self._stopped.set()

    def join(self, deadline: float) -> None:
        """Wait until the open incident and its clip are closed, or the monotonic `deadline`.

        The stream readers are not joined, because one that is connecting ends at its own timeout.
        """
        self._thread.join(max(0.0, deadline - time.monotonic()))
        for thread in filter(threading.Thread.is_alive, self._recorder_threads):
            thread.join(max(0.0, deadline - time.monotonic()))

    def _is_alerting(self) -> bool:
        return self._incident_manager is not None and self._incident_manager.is_alerting

    def _analyse_stream(self) -> None:
        settings, writer = self.effective_settings, self._store.writer
        decoder = LoadSheddingDecoder(
            self.stream_reader.ring_buffer, self.stats, self._stopped, self._is_alerting
        )
        score_log = ScoreLog(settings, writer)
        analyzer = StreamAnalyzer(self.model, settings, decoder, self.stats, score_log)
        last_error = None
        for connection in decoder.iter_connections():
            self._incident_manager = incident_manager = IncidentManager(
                settings, connection, writer, self.stats, self.create_clip_recorder
            )
            try:
                analyzer.analyse_connection(connection, incident_manager)
            except Exception as error:  # A persistent error becomes the fault `unreadable`.
                if str(error) != last_error and not self._stopped.is_set():
                    is_unexpected = not isinstance(error, AffrayError)
                    log.error("%s cannot be analysed: %s", self.name, error, exc_info=is_unexpected)
                last_error = str(error)
            incident_manager.finish_incident("stop" if self._stopped.is_set() else "camera")
        score_log.flush()
