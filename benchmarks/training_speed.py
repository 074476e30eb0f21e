"""Time evaluation, caching, training steps and scans, each at two input sizes 10 times apart.

python -m benchmarks.training_speed DATA --work DIR
"""

import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import torch

from affray.datasets.clip_discovery import find_clips
from affray.models.localiser import Localiser
from affray.training.config import apply_options
from affray.training.data.cache import load_training_clips
from affray.training.export import build_card, save_model, serialize_weights
from affray.training.recipes.classifier import DEFAULT_RECIPE, ClassifierTask
from affray.training.recipes.localiser import LOCALISER_RECIPE
from affray.training.trainer import fit_network
from benchmarks.cameras import CameraFootage, create_argument_parser
from benchmarks.processes import build_affray_command, measure_command
from benchmarks.scan_speed import ScanBenchmark
from scripts.public_data import list_label_rows, write_csv


def write_clip_table(data_directory: Path, output_directory: Path, clip_count: int) -> Path:
    """Write a CSV of `clip_count` clips of Hockey Fight, half of which are fights."""
    clips = find_clips(data_directory.absolute() / "hockey")
    rows = list_label_rows(clips[:: len(clips) // clip_count])
    return write_csv(output_directory / f"{clip_count}.csv", rows)


def measure_training(table_path: Path, work_directory: Path, clip_count: int) -> None:
    recipe = apply_options(DEFAULT_RECIPE, {"pretrained": False, "epochs": 1})
    cache_directory = work_directory / f"cache-{clip_count}"
    start_time = time.perf_counter()
    clips = load_training_clips(find_clips(table_path), recipe, cache_directory)
    print(f"The cache, {clip_count} clips: {time.perf_counter() - start_time:.1f} s")
    task_directory = work_directory / f"fit-{clip_count}"
    task = ClassifierTask("model", clips, recipe, 0, torch.device("cpu"), task_directory)
    start_time = time.perf_counter()
    fit_network(task)
    step_seconds = (time.perf_counter() - start_time) / len(task.create_dataset())
    print(f"A step, {clip_count} clips: {step_seconds:.2f} s")


def write_untrained_localiser(model_directory: Path) -> Path:
    recipe = replace(LOCALISER_RECIPE, classes=("fight",))
    weights = serialize_weights(Localiser(recipe.architecture, 1))
    save_model(model_directory, weights, recipe, build_card(weights, recipe))
    return model_directory


def print_wall_time(title: str, command: list) -> None:
    """Omit memory, because a child's peak would include this process, which has loaded PyTorch."""
    print(f"{title}: {measure_command(command).wall_seconds:.1f} s")


def main() -> None:
    arguments = create_argument_parser(__doc__).parse_args()
    benchmark = ScanBenchmark(CameraFootage(arguments.data, arguments.work))
    torch.set_num_threads(2)
    with tempfile.TemporaryDirectory(dir=arguments.work) as directory_name:
        work_directory = Path(directory_name)
        for clip_count in (50, 500):
            table_path = write_clip_table(arguments.data, work_directory, clip_count)
            command = build_affray_command("eval", table_path, "--json")
            print_wall_time(f"eval, {clip_count} clips", command)
            measure_training(table_path, work_directory, clip_count)
        localiser = write_untrained_localiser(work_directory / "localiser")
        for seconds in (2, 20):
            video = benchmark.loop_video(benchmark.fight_video, seconds)
            command = build_affray_command("scan", "--json", "--model", localiser, video)
            print_wall_time(f"The localiser, {seconds} s", command)
    for seconds in (20, 200):
        video = benchmark.loop_video(benchmark.fight_video, seconds)
        command = [sys.executable, "-c", "import affray, sys; affray.scan(sys.argv[1])", video]
        print_wall_time(f"affray.scan(), {seconds} s", command)


if __name__ == "__main__":
    main()
