"""Measure the pipeline's accuracy on the reporting half of the development pool. Requires FFmpeg.

    python -m benchmarks.accuracy DATA --work DIR [--verifier none] [--rows pool small ...]

DATA contains `cctv`, `crowds`, `industrial`, `lookalikes` and `surv-fight`. Derived videos are
cached in DIR.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

import affray
from affray.datasets.clips import LabelledClip
from affray.evaluation.clips import Evaluation
from affray.evaluation.metrics import compute_metrics
from affray.reporting.evaluation_report import format_metric_rows
from benchmarks import footage
from benchmarks.cameras import create_argument_parser, sample_evenly
from scripts.public_data import list_label_rows, list_pool_clips, list_unseen_box_rows, write_csv


class AccuracyBenchmark:
    def __init__(self, data_directory: Path, work_directory: Path, model: str, verifier: str):
        self.data_directory, self.work_directory = data_directory, work_directory
        self.options: dict[str, Any] = {"model": affray.load_model(model), "verifier": verifier}
        self.clips = list_pool_clips(data_directory, "reporting")
        self.industrial_clips = [
            clip for clip in self.clips if self.get_dataset_name(clip) == "industrial"
        ]
        self.background_paths = [
            clip.path
            for clip in self.clips
            if clip.path.name.startswith(footage.MOVING_CALM_PREFIXES)
        ]

    def get_dataset_name(self, clip: LabelledClip) -> str:
        return clip.path.relative_to(self.data_directory).parts[0]

    def evaluate_clips(self, clips: Sequence[LabelledClip]) -> Evaluation:
        table_path = write_csv(self.work_directory / "clips.csv", list_label_rows(clips))
        evaluation = affray.evaluate(table_path, **self.options)
        for clip in evaluation.clips:
            if clip.status != "ok":
                print(f"{clip.path}: {clip.status}: {clip.error}")
        return evaluation

    def scan_videos(self, paths: Sequence[Path]) -> list[affray.ScanResult]:
        results = affray.scan(paths, **self.options)
        if failures := [result for result in results if result.status != "ok"]:
            raise SystemExit(f"{failures[0].path}: {failures[0].error}")
        return results

    @cached_property
    def high_confidence_fights(self) -> list[affray.ScanResult]:
        """The top quartile of the fights in `industrial_clips`, by descending score."""
        results = self.scan_videos([clip.path for clip in self.industrial_clips if clip.fight])
        return sorted(results, key=lambda result: -result.score)[: len(results) // 4]

    def measure_pool(self) -> None:
        evaluation = self.evaluate_clips(self.clips)
        print_evaluation("Reporting half", evaluation)
        dataset_by_path = {str(clip.path): self.get_dataset_name(clip) for clip in self.clips}
        for name in dict.fromkeys(dataset_by_path.values()):
            clips = [clip for clip in evaluation.clips if dataset_by_path[clip.path] == name]
            subset = replace(evaluation, clips=clips)
            metrics = compute_metrics(
                subset.scores("fight"), subset.scores("calm"), subset.threshold
            )
            print(f"  {name}: AUC {metrics.auc}, {metrics.confusion}")
        false_alarm_names = [
            Path(clip.path).stem
            for clip in evaluation.clips
            if clip.get_error_type(evaluation.threshold) == "false alarm"
        ]
        print("  False alarms:", *false_alarm_names)

    def measure_shrunk_clips(self) -> None:
        """Evaluate `industrial` at a third of the width of a 720p calm scene with motion."""
        jobs = [
            self.create_shrink_job(clip.path, 3, 720, index)
            for index, clip in enumerate(self.industrial_clips)
        ]
        self.evaluate_copies("industrial, at a third of the width", jobs)

    def measure_dark_clips(self) -> None:
        jobs = [
            (self.work_directory / "dark" / clip.path.name, footage.DARK_NOISY_FILTER, clip.path)
            for clip in self.industrial_clips
        ]
        self.evaluate_copies("industrial, dark and noisy", jobs)

    def evaluate_copies(self, title: str, jobs: Sequence[tuple]) -> None:
        copies = zip(self.industrial_clips, footage.render_videos(jobs), strict=True)
        clips = [replace(clip, path=path) for clip, path in copies]
        print_evaluation(title, self.evaluate_clips(clips))

    def create_shrink_job(self, path: Path, factor: int, height: int, index: int) -> tuple:
        x, y = np.random.default_rng(index).random(2)
        graph = footage.build_shrink_filter(factor, x, y, height)
        output_path = self.work_directory / f"shrunk-{factor}-{height}" / f"{index}-{path.name}"
        return output_path, graph, path, self.background_paths[index % len(self.background_paths)]

    def measure_small_fights(self) -> None:
        """Count the high-confidence fights whose incident starts within 1 s of the original's."""
        originals = sample_evenly(self.high_confidence_fights, 12)
        paths = [Path(result.path) for result in originals]
        grid_directory = self.work_directory / "wall"
        for title, jobs in (
            (
                "At a fifth of the width of 1080p, on a calm, moving scene",
                [self.create_shrink_job(path, 5, 1080, index) for index, path in enumerate(paths)],
            ),
            (
                "In the centre of a static 3x3 grid",
                [(grid_directory / path.name, footage.STATIC_GRID_FILTER, path) for path in paths],
            ),
        ):
            results = self.scan_videos(footage.render_videos(jobs))
            delays = [
                round(result.incidents[0].start - original.incidents[0].start, 2)
                for original, result in zip(originals, results, strict=True)
                if result.incidents
            ]
            on_time_count = sum(abs(delay) <= 1 for delay in delays)
            print(f"\n{title}: {len(delays)} of 12 detected, {on_time_count} within 1 s: {delays}")

    def measure_tiled_fights(self) -> None:
        """Scan 20 grids of a high-confidence fight and three random calm `industrial` clips."""
        calm_paths = [clip.path for clip in self.industrial_clips if not clip.fight]
        jobs = []
        for index, original in enumerate(sample_evenly(self.high_confidence_fights, 20)):
            fight_path, graph = Path(original.path), footage.build_tile_filter(index % 4)
            other_paths = np.random.default_rng(index).choice(calm_paths, 3, replace=False)
            output_path = self.work_directory / "tiled" / f"{index}-{fight_path.name}"
            jobs.append((output_path, graph, fight_path, *other_paths))
        detected_count = localised_count = 0
        for index, result in enumerate(self.scan_videos(footage.render_videos(jobs))):
            if result.incidents:
                x1, y1, x2, y2 = max(result.incidents, key=lambda incident: incident.score).box
                is_in_quadrant = (x1 + x2 > 1) + 2 * (y1 + y2 > 1) == index % 4
                detected_count += 1
                localised_count += is_in_quadrant and 0.01 <= (x2 - x1) * (y2 - y1) <= 0.35
        print(
            f"\nOf 20 high-confidence fights in a 2x2 grid, {detected_count} are detected, and "
            f"{localised_count}\nhave a box that is centred in their quadrant and covers 1 to 35% "
            "of the frame"
        )

    def measure_nuisances(self) -> None:
        """Count detections under each nuisance. The calm clips are sampled regardless of score."""
        calm = [clip.path for clip in self.clips if not clip.fight][::14]
        fights = [Path(result.path) for result in sample_evenly(self.high_confidence_fights, 12)]
        print(f"\nIncidents in {len(calm)} calm clips, and in {len(fights)} high-confidence fights")
        baseline = self.find_detected_paths("none", calm)
        for name in footage.NUISANCE_FILTERS:
            false_alarms = baseline if name == "none" else self.find_detected_paths(name, calm)
            new_count = len(false_alarms - baseline)
            fight_count = len(self.find_detected_paths(name, fights))
            print(f"  {name:14}{len(false_alarms):3} ({new_count} only with it) {fight_count:3}")

    def find_detected_paths(self, nuisance: str, paths: Sequence[Path]) -> set[Path]:
        """Return the `paths` that have an incident. The `nuisance` "cut" joins adjacent `paths`."""
        graph, directory = footage.NUISANCE_FILTERS[nuisance], self.work_directory / nuisance
        jobs = []
        for index, path in enumerate(paths):
            previous_path = paths[index - 1]
            inputs = (path, previous_path) if nuisance == "cut" else (path,)
            jobs.append((directory / f"{path.stem}+{previous_path.stem}.mp4", graph, *inputs))
        results = zip(paths, self.scan_videos(footage.render_videos(jobs)), strict=True)
        return {path for path, result in results if result.incidents}

    def measure_boxes(self) -> None:
        rows = list_unseen_box_rows(self.data_directory)
        table_path = write_csv(self.work_directory / "boxes.csv", rows)
        evaluation = affray.evaluate_boxes(table_path, **self.options)
        print(f"\nBoxes of {len(evaluation.videos)} unseen videos: {evaluation.classes}")


ROWS = {
    "pool": AccuracyBenchmark.measure_pool,
    "shrunk": AccuracyBenchmark.measure_shrunk_clips,
    "dark": AccuracyBenchmark.measure_dark_clips,
    "small": AccuracyBenchmark.measure_small_fights,
    "tiled": AccuracyBenchmark.measure_tiled_fights,
    "nuisances": AccuracyBenchmark.measure_nuisances,
    "boxes": AccuracyBenchmark.measure_boxes,
}


def print_evaluation(title: str, evaluation: Evaluation) -> None:
    stages = f"{evaluation.model} and {evaluation.verifier} at {evaluation.threshold:g}"
    print(f"\n{title}, {stages}: {evaluation.metrics.confusion}")
    for name, value, interval in format_metric_rows(evaluation):
        if value != "undefined":
            print(f"  {name:32}{value:>8}  {interval}")
    alerts = evaluation.alerts
    print(f"  {alerts.false_incidents} false incidents in {60 * alerts.calm_hours:.1f} min")


def main() -> None:
    parser = create_argument_parser(__doc__)
    parser.add_argument("--model", default="default")
    parser.add_argument("--verifier", default="default")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    benchmark = AccuracyBenchmark(
        arguments.data.resolve(), arguments.work.resolve(), arguments.model, arguments.verifier
    )
    for row in arguments.rows:
        ROWS[row](benchmark)


if __name__ == "__main__":
    main()
