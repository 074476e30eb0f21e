"""Measure `affray watch` on real RTSP streams. Run it on an idle host.

python -m benchmarks.watch_load DATA --work WORK latency [--fights 10]
python -m benchmarks.watch_load DATA --work WORK load [--cameras 32] [--minutes 10] [--busy]
python -m benchmarks.watch_load DATA --work WORK soak [--cameras 8] [--minutes 30]
"""

import random
import tempfile
import time
from argparse import Namespace
from collections import Counter
from contextlib import ExitStack
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from statistics import median

import psutil

from affray.service.cameras.stats import LAG_BUCKET_SECONDS
from affray.video.decoding.reader import read_header_duration
from benchmarks.cameras import CALM_SECONDS, CameraFootage, create_argument_parser, sample_evenly
from benchmarks.processes import build_decode_command, measure_command
from tests.support.servers import MediaMtx, RtspPublisher, WebhookReceiver, wait_until
from tests.support.service import ServiceProcess, sum_samples

WARMUP_SECONDS = 15
ALERT_GRACE_SECONDS = 3
"""An alert within this time after the end of a fight is attributed to that fight."""


class Deployment:
    """An RTSP camera for each of `videos`, the service, and a webhook, all closed by `stack`."""

    def __init__(self, stack: ExitStack, videos: list[Path], work_directory: Path) -> None:
        directory = Path(tempfile.mkdtemp(prefix="run-", dir=work_directory))
        server = stack.enter_context(MediaMtx(directory))
        self.receiver = stack.enter_context(WebhookReceiver())
        self.publishers = {
            f"camera{index}": RtspPublisher(server, f"camera{index}", video)
            for index, video in enumerate(videos)
        }
        for publisher in self.publishers.values():
            stack.enter_context(publisher)
            time.sleep(random.uniform(0, 1))  # Real cameras are not synchronised.
        cameras = {name: server.get_camera_settings(name) for name in self.publishers}
        alerts = [{"webhook": self.receiver.url}]
        self.service = stack.enter_context(
            ServiceProcess(directory, cameras=cameras, alerts=alerts)
        )
        self.process = psutil.Process(self.service.process.pid)
        wait_until(lambda: self.service.get_metric("affray_camera_online") == len(videos))


def measure_latency(stack: ExitStack, footage: CameraFootage, arguments: Namespace) -> None:
    """Loop a sample of the high-confidence fights, each after a calm scene on its own camera."""
    fights = footage.list_high_confidence_fights()
    selected_fights = fights[:: max(1, len(fights) // arguments.fights)][: arguments.fights]
    videos = list(map(footage.build_calm_then_fight, selected_fights))
    deployment = Deployment(stack, videos, footage.work_directory)
    time.sleep(WARMUP_SECONDS)
    start_timestamp = time.time()
    time.sleep(60 * arguments.minutes)
    print_latencies(deployment, list(deployment.publishers), start_timestamp)


def print_latencies(deployment: Deployment, cameras: list[str], start_timestamp: float) -> None:
    """Report the fights after `start_timestamp`. `cameras` must loop `build_calm_then_fight`."""
    clip_latencies, incident_latencies, missed_count = [], [], 0
    for camera in cameras:
        alerts = deployment.receiver.list_events("incident.start", camera)
        for loop_start, loop_end in pairwise(deployment.publishers[camera].loop_start_times):
            fight_start, deadline = loop_start + CALM_SECONDS, loop_end + ALERT_GRACE_SECONDS
            if fight_start <= start_timestamp or deadline >= time.time():
                continue
            matches = (alert for alert in alerts if fight_start < alert["received"] < deadline)
            if (first_alert := next(matches, None)) is None:
                missed_count += 1
                continue
            incident_start = datetime.fromisoformat(first_alert["time"]).timestamp()
            clip_latencies.append(first_alert["received"] - fight_start)
            incident_latencies.append(first_alert["received"] - incident_start)
    print(f"{len(clip_latencies)} alerts on {len(cameras)} cameras; {missed_count} fights missed")
    for title, latencies in (
        ("the clip's first frame", clip_latencies),
        ("the detected start", incident_latencies),
    ):
        if latencies:
            print(
                f"From {title} to the webhook: median {median(latencies):.2f} s, maximum "
                f"{max(latencies):.2f} s, {sum(latency <= 3 for latency in latencies)} within 3 s"
            )


def measure_decoding_cost(video: Path) -> float:
    """Return CPU seconds per second of `video`. Subtracting 1 loop from 11 excludes start-up."""
    baseline = measure_command(build_decode_command(video), 1)
    total = measure_command(build_decode_command(video, "-stream_loop", 10), 1)
    return (total.cpu_seconds - baseline.cpu_seconds) / 10 / read_header_duration(video)


def measure_load(stack: ExitStack, footage: CameraFootage, arguments: Namespace) -> None:
    """Measure CPU, memory and latency with `--cameras` streams.

    Six in 32 cameras alternate 10 s of an empty room with 20 s of a fight, so four show a fight at
    any time. The others show calm scenes with motion, or with `--busy` a new busy clip every 5 s.
    """
    camera_count, fight_count = arguments.cameras, max(1, 6 * arguments.cameras // 32)
    fights = sample_evenly(footage.list_high_confidence_fights(), fight_count)
    videos = [footage.build_calm_then_fight(fight, repeat_count=4) for fight in fights]
    if arguments.busy:
        calm_videos = [footage.build_busy_calm(3 * index, 31) for index in range(10)]
    else:
        calm_videos = footage.build_moving_calm(8)
    videos += [calm_videos[index % len(calm_videos)] for index in range(camera_count - fight_count)]
    print(f"Decoding alone takes {1000 * measure_decoding_cost(videos[-1]):.1f} ms a second")
    deployment = Deployment(stack, videos, footage.work_directory)
    time.sleep(WARMUP_SECONDS)
    start_samples, start_time = deployment.service.get_samples(), time.monotonic()
    peak_bytes, start_timestamp = 0, time.time()
    while time.monotonic() - start_time < 60 * arguments.minutes:
        time.sleep(1)
        peak_bytes = max(peak_bytes, deployment.process.memory_info().rss)
    end_samples, seconds = deployment.service.get_samples(), time.monotonic() - start_time

    def get_increase(name: str, **labels: str) -> float:
        return sum_samples(end_samples, name, **labels) - sum_samples(start_samples, name, **labels)

    cpu_load = get_increase("process_cpu_seconds_total") / seconds
    print(f"{camera_count} cameras for {seconds:.0f} s")
    print(f"CPU: {cpu_load:.2f} cores, {1000 * cpu_load / camera_count:.1f} ms a second per camera")
    print(f"Peak memory: {peak_bytes / 1e6:.0f} MB")
    for name in ("packets", "dropped_packets", "reconnects", "incidents"):
        print(f"{name}: {get_increase(f'affray_camera_{name}_total'):.0f}")
    scored_ratios = [
        get_increase("affray_camera_judged_seconds_total", camera=camera) / seconds
        for camera in deployment.publishers
    ]
    print(f"Scored: {min(scored_ratios):.1%} to {max(scored_ratios):.1%} of each camera")
    faults = Counter(event["reason"] for event in deployment.receiver.list_events("camera.fault"))
    print(f"Fault events: {dict(faults)}")
    for outcome in ("ok", "timeout", "error"):
        verification_count = get_increase("affray_verifications_total", outcome=outcome)
        print(f"Verifications, {outcome}: {verification_count:.0f}")
    print_latencies(deployment, list(deployment.publishers)[:fight_count], start_timestamp)
    window_count = get_increase("affray_camera_lag_seconds_count")
    for bound in LAG_BUCKET_SECONDS:
        bucket_count = get_increase("affray_camera_lag_seconds_bucket", le=str(bound))
        print(f"Lag within {bound} s: {bucket_count / window_count:.1%}")


def run_soak_test(stack: ExitStack, footage: CameraFootage, arguments: Namespace) -> None:
    """Report resource usage while a random camera disconnects or reconnects every few seconds."""
    videos = list(map(footage.build_calm_then_fight, footage.list_high_confidence_fights()[:2]))
    camera_videos = [videos[index % 2] for index in range(arguments.cameras)]
    deployment = Deployment(stack, camera_videos, footage.work_directory)
    rng, process, stopped_publishers = random.Random(0), deployment.process, set()
    period_minutes = arguments.minutes / 6
    print("Minute | Memory, MB | Threads | File descriptors (minimum to maximum) | Reconnects")
    for period in range(1, 7):
        samples, deadline = [], time.monotonic() + 60 * period_minutes
        while time.monotonic() < deadline:
            publisher = rng.choice(list(deployment.publishers.values()))
            if publisher in stopped_publishers:
                publisher.start()
                stopped_publishers.remove(publisher)
            elif rng.random() < 0.5:
                publisher.stop()
                stopped_publishers.add(publisher)
            time.sleep(2)
            megabytes = round(process.memory_info().rss / 1e6)
            samples.append((megabytes, process.num_threads(), process.num_fds()))
        ranges = [f"{min(values)} to {max(values)}" for values in zip(*samples, strict=True)]
        reconnect_count = int(deployment.service.get_metric("affray_camera_reconnects_total"))
        print(f"{period * period_minutes:.1f}", *ranges, reconnect_count, sep=" | ", flush=True)


SCENARIOS = {
    "latency": (measure_latency, 0, 2),
    "load": (measure_load, 32, 10),
    "soak": (run_soak_test, 8, 30),
}
"""Each scenario's function, and its defaults for `--cameras` and `--minutes`."""


def main() -> None:
    parser = create_argument_parser(__doc__)
    parser.add_argument("scenario", choices=SCENARIOS)
    parser.add_argument("--cameras", type=int)
    parser.add_argument("--minutes", type=float)
    parser.add_argument("--fights", type=int, default=10)
    parser.add_argument("--busy", action="store_true")
    arguments = parser.parse_args()
    run_scenario, default_camera_count, default_minutes = SCENARIOS[arguments.scenario]
    arguments.cameras = arguments.cameras or default_camera_count
    arguments.minutes = arguments.minutes or default_minutes
    with ExitStack() as stack:
        run_scenario(stack, CameraFootage(arguments.data, arguments.work), arguments)


if __name__ == "__main__":
    main()
