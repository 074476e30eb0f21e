"""Benchmark of this host: the CPU cost of each stage, the scan speed and the camera capacity."""

import logging
import math
import os
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, takewhile
from pathlib import Path
from typing import Any, TypeVar

from affray.detection.pipeline import DetectionPipeline, FixedConfig
from affray.detection.windows import ScoredWindow
from affray.errors import AffrayError, VideoError
from affray.inference.backends.base import ThreadConfig
from affray.inference.encoder import BLANK_CROP
from affray.inference.model import load_model
from affray.inference.model_directory import ModelName
from affray.inference.verifier import VerifierName, get_verifier_name, load_verifier
from affray.service.settings.schema import MAX_CAMERA_COUNT, Settings
from affray.service.storage.data_directory import DataDirectory
from affray.service.supervisor import ServiceSupervisor
from affray.structures.frame_group import FrameGroup
from affray.utils.cpu import get_cpu_count
from affray.utils.formatting import format_count
from affray.video.decoding.container import check_hardware
from affray.video.decoding.reader import DecodeOptions, Frame, VideoReader
from affray.video.synthetic import draw_busy_camera
from affray.video.transforms.sampling import FrameSampler

log = logging.getLogger(__name__)

T = TypeVar("T")

STAGES = ("decoding", "scaling", "model", "refining", "incidents")
"""`refining` is the zoom and the verifier."""

MAX_CPU_UTILISATION = 0.65
"""The fraction of a core that cameras may use. The rest is for networking and load peaks."""

_SCAN_WARMUP_SECONDS = 3.0
_SERVICE_WARMUP_RATIO = 0.4
"""The duration of the warm-up, as a fraction of the measured duration."""
_CORES_PER_SERVICE = 2
_TEST_LOAD_MS_PER_CORE = 250
"""The cameras' total cost: enough to fill batches, as on a busy host, without load shedding."""


@dataclass(frozen=True)
class Bench:
    """The result of `bench`. Costs are milliseconds of CPU time per second of video."""

    model: str
    cores: int
    stages: dict[str, float]
    """The cost of each stage of a scan."""
    scan_speed: float
    """A multiple of real time, using all `cores`."""
    camera_cost: float
    cameras: int
    """The estimated number of such cameras that this host can analyse."""
    services: int
    """The number of `affray watch` instances to divide `cameras` among."""
    verifier: str | None = None


class StageTimer:
    """Measures the exclusive time of nested iterators. Time outside them goes to `root_stage`."""

    def __init__(self, root_stage: str, clock: Callable[[], float] = time.process_time) -> None:
        self.seconds = dict.fromkeys(STAGES, 0.0)
        self._stack, self._clock, self._last_time = [root_stage], clock, clock()

    def measure_iterator(self, stage: str, items: Iterable[T]) -> Iterator[T]:
        """Yield `items`, and add the time spent producing them to `seconds[stage]`."""
        iterator = iter(items)
        while True:
            self._record_elapsed()
            self._stack.append(stage)
            item = next(iterator, None)
            self._record_elapsed()
            self._stack.pop()
            if item is None:
                return
            yield item

    def _record_elapsed(self) -> None:
        previous_time, self._last_time = self._last_time, self._clock()
        self.seconds[self._stack[-1]] += self._last_time - previous_time


@dataclass(frozen=True)
class _TimedPipeline(DetectionPipeline):
    timer: StageTimer = field(default_factory=lambda: StageTimer("incidents"))

    def preprocess_frames(
        self, frames: Iterable[Frame], *args: Any, **kwargs: Any
    ) -> Iterator[FrameGroup]:
        frames = self.timer.measure_iterator("decoding", frames)
        groups = super().preprocess_frames(frames, *args, **kwargs)
        return self.timer.measure_iterator("scaling", groups)

    def propose_windows(self, *args: Any, **kwargs: Any) -> Iterator[ScoredWindow]:
        return self.timer.measure_iterator("model", super().propose_windows(*args, **kwargs))

    def score_groups(self, *args: Any, **kwargs: Any) -> Iterator[ScoredWindow]:
        return self.timer.measure_iterator("refining", super().score_groups(*args, **kwargs))


def bench(
    video: str | os.PathLike[str] | None = None,
    *,
    model: ModelName = "default",
    decoder: str | None = None,
    verifier: VerifierName = "auto",
    sample_seconds: float = 60.0,
) -> Bench:
    """Benchmark this host on `video`, or on a synthetic 360p scene with constant motion.

    Scans are timed on the first `sample_seconds` of the video, which is repeated if it is shorter.
    The service is then timed for a sixth of `sample_seconds`, after a warm-up.
    """
    if not 0 < sample_seconds < math.inf:
        raise AffrayError(f"sample_seconds must be finite and above 0, got {sample_seconds}.")
    if decoder:
        check_hardware(decoder)
    loaded_model, core_count = load_model(model), get_cpu_count()
    loaded_verifier = load_verifier(verifier, loaded_model.card)
    if loaded_verifier:
        loaded_verifier.compute_offset(BLANK_CROP)  # The first call compiles the encoder.
    config = FixedConfig(loaded_model.card.threshold)
    pipeline = DetectionPipeline(loaded_model, loaded_verifier, config)
    with tempfile.TemporaryDirectory() as work_directory:
        path = Path(work_directory, "scene.mp4") if video is None else Path(video).absolute()
        if video is None:
            log.info("Generating a synthetic 360p video. Your own gives more accurate results.")
            draw_busy_camera(path)
        try:
            log.info("Timing a scan")
            stage_costs = _measure_stage_costs(pipeline, path, decoder, sample_seconds)
            scan_speed = _measure_scan_speed(pipeline, path, decoder, sample_seconds, core_count)
        except VideoError as error:
            raise VideoError(f"Cannot benchmark {path}: {error}.") from error
        test_load = _TEST_LOAD_MS_PER_CORE * min(core_count, _CORES_PER_SERVICE)
        camera_count = min(max(int(test_load / sum(stage_costs.values())), 1), MAX_CAMERA_COUNT)
        log.info("Timing the service with %s", format_count(camera_count, "camera"))
        camera = {"url": str(path), "loop": True} | ({"decoder": decoder} if decoder else {})
        settings = {
            "cameras": {f"camera{index}": camera for index in range(camera_count)},
            "data_dir": Path(work_directory, "data"),
            "model": str(model),
            "verifier": str(verifier or "none"),
        }
        camera_cost = _measure_camera_cost(Settings.model_validate(settings), sample_seconds / 6)
    if camera_cost is None:
        raise VideoError(f"This host cannot analyse {path} in real time.")
    return Bench(
        model=loaded_model.card.name,
        cores=core_count,
        stages=stage_costs,
        scan_speed=round(scan_speed, 1),
        camera_cost=round(camera_cost, 1),
        cameras=int(MAX_CPU_UTILISATION * core_count * 1000 / camera_cost),
        services=max(1, core_count // _CORES_PER_SERVICE),
        verifier=get_verifier_name(loaded_verifier),
    )


def _scan_repeatedly(
    pipeline: DetectionPipeline, path: Path, decoder: str | None, min_seconds: float
) -> float:
    """Scan at least `min_seconds` of the video at `path`, and return the scanned duration."""
    scanned_seconds = 0.0
    while scanned_seconds < min_seconds:
        reader = VideoReader(path, DecodeOptions(hardware=decoder))
        with closing(reader.read_frames()) as all_frames:
            frames = takewhile(lambda frame: frame.time < min_seconds, all_frames)
            groups = pipeline.preprocess_frames(frames, FrameSampler(pipeline.model.card.input.fps))
            windows = pipeline.score_groups(groups)
            if (first_window := next(windows, None)) is None:
                raise VideoError("it is too short, or its frame rate is too low, to be scored")
            deque(pipeline.detect_incidents(chain([first_window], windows)), maxlen=0)
        scanned_seconds += reader.stats.end
    return scanned_seconds


def _measure_stage_costs(
    pipeline: DetectionPipeline, path: Path, decoder: str | None, sample_seconds: float
) -> dict[str, float]:
    _scan_repeatedly(pipeline, path, decoder, _SCAN_WARMUP_SECONDS)  # This compiles the model.
    timed_pipeline = _TimedPipeline(pipeline.model, pipeline.verifier, pipeline.config)
    scanned_seconds = _scan_repeatedly(timed_pipeline, path, decoder, sample_seconds)
    return {
        stage: round(1000 * seconds / scanned_seconds, 1)
        for stage, seconds in timed_pipeline.timer.seconds.items()
    }


def _measure_scan_speed(
    pipeline: DetectionPipeline,
    path: Path,
    decoder: str | None,
    sample_seconds: float,
    thread_count: int,
) -> float:
    parallel_pipeline = replace(pipeline, thread_config=ThreadConfig(thread_count))
    scan_video = partial(_scan_repeatedly, parallel_pipeline, path, decoder)
    scan_video(_SCAN_WARMUP_SECONDS)
    with ThreadPoolExecutor(thread_count) as pool:
        start_time = time.perf_counter()
        scanned_seconds = sum(pool.map(scan_video, [sample_seconds] * thread_count))
        return scanned_seconds / (time.perf_counter() - start_time)


def _measure_camera_cost(settings: Settings, duration: float) -> float | None:
    """Run the service without a web server, and return its cost over `duration` seconds.

    Return None if no camera analysed a packet in that time.
    """
    data_directory, logger = DataDirectory(settings.data_dir), logging.getLogger("affray.service")
    previous_level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        with (
            data_directory.lock_directory(),
            closing(ServiceSupervisor(settings, data_directory)) as supervisor,
        ):

            def sample_counters(delay_seconds: float) -> tuple[float, int]:
                time.sleep(delay_seconds)
                return time.process_time(), sum(
                    camera.stream_reader.packet_count - camera.stats.dropped_packet_count
                    for camera in supervisor.cameras.values()
                )

            start_cpu_seconds, start_packet_count = sample_counters(
                _SERVICE_WARMUP_RATIO * duration
            )
            end_cpu_seconds, end_packet_count = sample_counters(duration)
            newest_packet = supervisor.cameras["camera0"].stream_reader.ring_buffer.newest_packet
    finally:
        logger.setLevel(previous_level)
    if newest_packet is None or end_packet_count <= start_packet_count:
        return None
    video_seconds = (
        end_packet_count - start_packet_count
    ) * newest_packet.connection.frame_interval
    return 1000 * (end_cpu_seconds - start_cpu_seconds) / video_seconds
