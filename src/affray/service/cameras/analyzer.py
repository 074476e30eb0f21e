"""Running one connection's frames through the detection pipeline."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import replace

from affray.detection.frame_groups import create_resizer
from affray.detection.pipeline import DetectionPipeline
from affray.detection.windows import ScoredWindow, assign_groups_to_windows
from affray.inference.model import LoadedModel
from affray.service.cameras.effective_settings import EffectiveCameraSettings
from affray.service.cameras.incident_manager import IncidentManager
from affray.service.cameras.load_shedding import LoadSheddingDecoder
from affray.service.cameras.score_log import ScoreLog
from affray.service.cameras.stats import CameraStats
from affray.structures.frame_group import FrameGroup
from affray.structures.intervals import Interval
from affray.video.decoding.reader import Frame
from affray.video.decoding.timestamps import spread_bursts
from affray.video.limits import MAX_FRAME_INTERVAL_SECONDS
from affray.video.live.packets import StreamConnection
from affray.video.transforms.sampling import FrameSampler
from affray.video.transforms.tampering import FreezeDetector, is_covered

_MAX_UNSCORED_STEP_SECONDS = 1.0
"""The frame that ends a long pause shows motion, but the pause itself had none."""


class StreamAnalyzer:
    def __init__(
        self,
        model: LoadedModel,
        settings: EffectiveCameraSettings,
        decoder: LoadSheddingDecoder,
        stats: CameraStats,
        score_log: ScoreLog,
    ) -> None:
        self._decoder, self._stats, self._score_log = decoder, stats, score_log
        if verifier := settings.verifier:
            verifier = replace(verifier, encode_crop=decoder.pause_deadline()(verifier.encode_crop))
        self._pipeline = DetectionPipeline(
            model, verifier, settings, is_overloaded=decoder.is_behind
        )
        self._freeze_detector, self._resizer = FreezeDetector(), create_resizer(model.card.input)
        self._last_frame_time = 0.0

    def analyse_connection(
        self, connection: StreamConnection, incident_manager: IncidentManager
    ) -> None:
        """Pass the scored windows of `connection` to `incident_manager`, until it ends."""
        pipeline = self._pipeline
        sampler = FrameSampler(pipeline.model.card.input.fps)
        frames = self._decoder.decode_frames(connection, incident_manager.advance_time)
        frames = self._observe_frames(spread_bursts(frames, connection.frame_interval), connection)
        groups = pipeline.preprocess_frames(frames, sampler, self._count_unscored_motion)
        windows = pipeline.score_groups(self._observe_groups(groups, incident_manager))
        windows = self._observe_windows(windows, connection, incident_manager)
        for window, group_indices in assign_groups_to_windows(windows):
            incident_manager.add_window(window, group_indices)

    def _count_unscored_motion(self, interval: Interval) -> None:
        self._stats.unscored_seconds += min(interval.duration, _MAX_UNSCORED_STEP_SECONDS)

    def _observe_frames(
        self, frames: Iterable[Frame], connection: StreamConnection
    ) -> Iterator[Frame]:
        stats, freeze_detector = self._stats, self._freeze_detector
        previous_time, dropped_count = None, stats.dropped_packet_count
        for frame in frames:
            monotonic_time = connection.origin + frame.time
            freeze_detector.update_frame(frame, monotonic_time)
            if previous_time is not None:
                step = frame.time - previous_time
            else:  # A paused camera is reconnected, and then sends the same image.
                is_still = stats.frame and freeze_detector.motion_count == stats.motion_count
                step = monotonic_time - self._last_frame_time if is_still else 0.0
            if step > MAX_FRAME_INTERVAL_SECONDS and stats.dropped_packet_count == dropped_count:
                self._record_idle_step(frame, step)
            stats.frame, stats.motion_count = frame, freeze_detector.motion_count
            previous_time, dropped_count = frame.time, stats.dropped_packet_count
            self._last_frame_time = monotonic_time
            yield frame

    def _record_idle_step(self, frame: Frame, step_seconds: float) -> None:
        # Slow video gives no groups, yet a covered lens is what makes some cameras slow down.
        pixels, crop_box = self._resizer.resize_frame(frame)
        self._stats.idle_seconds += step_seconds
        self._record_tampering(FrameGroup(frame.time, frame.time, pixels[None], crop_box))

    def _record_tampering(self, group: FrameGroup) -> None:
        self._stats.is_frozen = self._freeze_detector.is_frozen
        self._stats.is_covered = is_covered(group)

    def _observe_groups(
        self, groups: Iterable[FrameGroup], incident_manager: IncidentManager
    ) -> Iterator[FrameGroup]:
        for group in groups:
            assert self._stats.frame is not None
            incident_manager.record_snapshot_frame(group, self._stats.frame)
            self._record_tampering(group)
            yield group

    def _observe_windows(
        self,
        windows: Iterable[ScoredWindow],
        connection: StreamConnection,
        incident_manager: IncidentManager,
    ) -> Iterator[ScoredWindow]:
        scored_until = 0.0
        for window in windows:
            self._stats.record_lag(time.monotonic() - self._decoder.arrival_time)
            self._stats.scored_seconds += window.end - max(window.start, scored_until)
            scored_until = window.end
            monotonic_time = connection.origin + window.middle
            self._stats.recent_scores.append((monotonic_time, window.score))
            self._score_log.record_score(monotonic_time, window.score)
            incident_manager.record_score(window)
            yield window
