"""Compare `affray scan` with decoding alone. Requires Linux, FFmpeg and an idle host.

python -m benchmarks.scan_speed DATA --work DIR [--rows decoding cores memory many large]
"""

import json
import tempfile
import time
from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from statistics import median

import numpy as np

from affray.inference.encoder import BLANK_CROP
from affray.inference.verifier import require_encoder
from benchmarks.cameras import (
    CALM_SECONDS,
    EMPTY_ROOM_FILE,
    ENCODER_OPTIONS,
    CameraFootage,
    create_argument_parser,
)
from benchmarks.footage import run_ffmpeg_cached
from benchmarks.processes import (
    Measurement,
    build_affray_command,
    build_decode_command,
    build_scan_command,
    measure_command,
)

BASELINE_SECONDS = 5
"""The cost of a video of this duration is subtracted, to exclude start-up."""


class ScanBenchmark:
    """The commands of a ratio run alternately, so that drift in the host's speed affects both."""

    def __init__(self, footage: CameraFootage, repeat_count: int = 1) -> None:
        self.footage, self.repeat_count = footage, repeat_count

    @cached_property
    def fight_video(self) -> Path:
        return self.footage.build_continuous_fights(self.footage.list_high_confidence_fights()[:12])

    @cached_property
    def static_video(self) -> Path:
        room_input = ["-t", 2, "-i", self.footage.data_directory / EMPTY_ROOM_FILE]
        return self.encode_video("still", room_input, "scale=640:360,fps=25", "512k")

    def encode_video(
        self, name: str, input_arguments: list, graph: str, bit_rate: str, *encoder_options: str
    ) -> Path:
        options = ["-vf", graph, *ENCODER_OPTIONS, "-b:v", bit_rate, *encoder_options]
        output_path = self.footage.work_directory / f"{name}.mp4"
        return run_ffmpeg_cached(output_path, [*input_arguments, *options])

    def loop_video(self, path: Path, seconds: int) -> Path:
        output_path = self.footage.work_directory / f"{path.stem[:12]}-{seconds}.mp4"
        arguments = ["-stream_loop", -1, "-i", path, "-t", seconds, "-c", "copy"]
        return run_ffmpeg_cached(output_path, arguments)

    def link_copies(self, path: Path, copy_count: int) -> Path:
        """Return a directory that contains `copy_count` hard links to `path`."""
        directory = self.footage.work_directory / f"{copy_count}-of-{path.stem}"
        if not directory.exists():
            directory.mkdir()
            for index in range(copy_count):
                (directory / f"{index}.mp4").hardlink_to(path)
        return directory

    def measure_verification(self) -> None:
        encode_crop = require_encoder()
        crop = np.random.default_rng(0).integers(0, 255, BLANK_CROP.shape, np.uint8)
        costs = []
        for _ in range(11):
            start_time = time.process_time()
            encode_crop(crop)
            costs.append(time.process_time() - start_time)
        print(f"One verification: {median(costs[1:]):.2f} s of CPU. The first: {costs[0]:.2f} s")

    def measure_decoding_ratio(self) -> None:
        full_hd_input = ["-t", 20, "-i", self.fight_video]
        full_hd_video = self.encode_video("1080p", full_hd_input, "scale=1920:1080", "4M")
        for title, video, seconds in (
            ("360p, fights", self.fight_video, 200),
            ("1080p, fights", full_hd_video, 60),
            ("360p, busy calm", self.footage.build_busy_calm(), 240),
            ("360p, still", self.static_video, 400),
        ):
            rounds = [self.measure_costs(video, seconds) for _ in range(self.repeat_count)]
            costs = [median(column) for column in zip(*rounds, strict=True)]
            print(f"{title}: decoding alone takes {costs[0]:.1f} ms a second")
            for index, name in ((1, "with the verifier"), (2, "without it")):
                ratios = [row[index] / row[0] for row in rounds]
                print(f"  {name}: {costs[index]:.1f} ms, {format_ratios(ratios)}", flush=True)
        video = self.footage.build_calm_then_fight(self.footage.list_high_confidence_fights()[0])
        command = build_scan_command(self.loop_video(video, 150))
        (incidents,) = parse_incidents(measure_command(command))
        print(f"Of 10 fights that each follow {CALM_SECONDS} s of a still scene: {len(incidents)}")

    def measure_costs(self, video: Path, seconds: int) -> list[float]:
        """Return the CPU ms per second of decoding, and of scans with and without the verifier."""
        paths = self.loop_video(video, seconds), self.loop_video(video, BASELINE_SECONDS)
        build_unverified_command = partial(build_scan_command, verifier="none")
        costs = []
        for build_command in (build_decode_command, build_scan_command, build_unverified_command):
            total, baseline = (measure_command(build_command(path), 1) for path in paths)
            cpu_seconds = total.cpu_seconds - baseline.cpu_seconds
            costs.append(1000 * cpu_seconds / (seconds - BASELINE_SECONDS))
        return costs

    def measure_core_scaling(self) -> None:
        baseline_command = build_scan_command(self.loop_video(self.fight_video, BASELINE_SECONDS))
        for title, path in (
            ("A directory", self.link_copies(self.loop_video(self.fight_video, 20), 16)),
            ("One file", self.loop_video(self.fight_video, 320)),
        ):
            ratios, is_identical = [], True
            for _ in range(self.repeat_count):
                serial = measure_command(build_scan_command(path), cpu_count=1)
                parallel = measure_command(build_scan_command(path), cpu_count=2)
                baseline = measure_command(baseline_command).wall_seconds
                ratios.append((serial.wall_seconds - baseline) / (parallel.wall_seconds - baseline))
                is_identical &= parse_incidents(serial) == parse_incidents(parallel)
            print(f"{title}, two cores against one: {format_ratios(ratios)}.", end=" ")
            print(f"Identical incidents: {is_identical}")

    def measure_memory(self) -> None:
        for seconds in (BASELINE_SECONDS, 200, 2000):
            command = build_scan_command(self.loop_video(self.fight_video, seconds))
            print_measurement(f"{seconds} s of fights", command, seconds)

    def measure_many_files(self) -> None:
        print_measurement("--help", build_affray_command("--help"))
        clip_input = ["-t", 1, "-i", self.fight_video]
        clip = self.encode_video("small", clip_input, "scale=320:180", "200k")
        for clip_count in (500, 5000):
            command = build_scan_command(self.link_copies(clip, clip_count))
            print_measurement(f"{clip_count} clips of 1 s at 180p", command, clip_count)

    def measure_large_files(self) -> None:
        graph = "scale=160:90,fps=5,trim=end_frame=1,loop=49:1,setpts=N/5/TB"
        frozen_video = self.encode_video("unchanging", ["-i", self.static_video], graph, "200k")
        for hours in (1, 10):
            command = build_scan_command(self.loop_video(frozen_video, 3600 * hours))
            print_measurement(f"{hours} h of one frame at 90p and 5 fps", command, 3600 * hours)
        uhd_input = ["-t", 2, "-i", self.fight_video]
        h265 = ["-c:v", "libx265", "-preset", "ultrafast", "-x265-params", "log-level=error"]
        uhd_video = self.encode_video("4k", uhd_input, "scale=3840:2160", "8M", *h265)
        print_measurement(
            "20 s of 4K H.265", build_scan_command(self.loop_video(uhd_video, 20)), 20
        )
        for seconds in (6, 60):
            video = self.loop_video(self.fight_video, seconds)
            for arguments in (["scan", "--report"], ["scan", "--annotate"], ["explain", "--out"]):
                with tempfile.TemporaryDirectory() as directory:
                    command = build_affray_command(*arguments, Path(directory, "out.mp4"), video)
                    print_measurement(f"{' '.join(arguments)}, {seconds} s", command, seconds)


ROWS = {
    "verification": ScanBenchmark.measure_verification,
    "decoding": ScanBenchmark.measure_decoding_ratio,
    "cores": ScanBenchmark.measure_core_scaling,
    "memory": ScanBenchmark.measure_memory,
    "many": ScanBenchmark.measure_many_files,
    "large": ScanBenchmark.measure_large_files,
}


def parse_incidents(measurement: Measurement) -> list:
    """Return the incidents of each file in the output of `scan --json`, in order of path."""
    results = map(json.loads, measurement.stdout.splitlines())
    return [result["incidents"] for result in sorted(results, key=lambda result: result["path"])]


def format_ratios(ratios: Sequence[float]) -> str:
    return f"{median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})"


def print_measurement(title: str, command: Sequence[object], video_seconds: float = 0) -> None:
    result = measure_command(command)
    speed = f", {video_seconds / result.wall_seconds:.0f}x real time" if video_seconds else ""
    print(f"{title}: {result.wall_seconds:.1f} s{speed}, {result.peak_megabytes:.0f} MB")


def main() -> None:
    parser = create_argument_parser(__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    arguments = parser.parse_args()
    benchmark = ScanBenchmark(CameraFootage(arguments.data, arguments.work), arguments.repeats)
    for row in arguments.rows:
        ROWS[row](benchmark)


if __name__ == "__main__":
    main()
