"""Real footage, encoded like a camera's stream: H.264 at 360p, 25 fps and 512 kb/s."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

import affray
from benchmarks.footage import MOVING_CALM_PREFIXES, SCALE_360P_FILTER, run_ffmpeg_cached
from scripts.public_data import list_pool_clips

CALM_SECONDS = 10
"""The duration of the empty room before each fight of `build_calm_then_fight`."""

EMPTY_ROOM_FILE = "ordinary/one-by-one-person-detection.mp4"
"""Its first 2 s show an empty room."""

ENCODER_OPTIONS = ["-c:v", "libx264", "-preset", "veryfast", "-b:v", "512k", "-bf", "0", "-g", "50"]


def create_argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="the directory of the public data sets")
    parser.add_argument("--work", type=Path, required=True, help="caches videos between runs")
    return parser


class CameraFootage:
    """Builds videos from the data sets in `data_directory`, cached in `work_directory`."""

    def __init__(self, data_directory: Path, work_directory: Path) -> None:
        self.data_directory, self.work_directory = data_directory, work_directory
        work_directory.mkdir(parents=True, exist_ok=True)

    def list_high_confidence_fights(self) -> list[Path]:
        """Return the top quartile of `industrial`'s fights, by descending default-model score."""
        model = affray.load_model()
        cache_path = self.work_directory / f"{model.card.name}.json"
        if not cache_path.exists():
            directory = self.data_directory / "industrial/Violent"
            results = affray.scan(directory, model=model, verifier="none")
            top_results = sorted(results, key=lambda result: -result.score)[: len(results) // 4]
            cache_path.write_text(json.dumps([result.path for result in top_results]))
        return list(map(Path, json.loads(cache_path.read_text())))

    def build_calm_then_fight(self, fight_path: Path, repeat_count: int = 1) -> Path:
        room_input = ["-t", "2", "-i", self.data_directory / EMPTY_ROOM_FILE]
        inputs = [room_input] * (CALM_SECONDS // 2) + [["-i", fight_path]] * repeat_count
        return self._concatenate_inputs(f"calm-{fight_path.stem}-{repeat_count}.mp4", inputs)

    def build_continuous_fights(self, fight_paths: Sequence[Path]) -> Path:
        clip_ids = "-".join(path.stem[-3:] for path in fight_paths)
        inputs = [["-i", path] for path in fight_paths]
        return self._concatenate_inputs(f"motion-{clip_ids}.mp4", inputs)

    def build_busy_calm(self, offset: int = 0, step: int = 6) -> Path:
        """Concatenate the first 5 s of every `step`th calm clip of the reporting half."""
        clips = list_pool_clips(self.data_directory, "reporting")
        paths = [clip.path for clip in clips if not clip.fight][offset::step]
        inputs = [["-threads", "1", "-t", "5", "-i", path] for path in paths]
        return self._concatenate_inputs(f"busy-calm-{offset}-{step}.mp4", inputs)

    def build_moving_calm(self, video_count: int) -> list[Path]:
        """Return scenes of the reporting half in which people walk, shake hands, hug or point."""
        clips = list_pool_clips(self.data_directory, "reporting")
        paths = [clip.path for clip in clips if clip.path.name.startswith(MOVING_CALM_PREFIXES)]
        return [
            self._concatenate_inputs(f"moving-{path.name}", [["-i", path]])
            for path in sample_evenly(paths, video_count)
        ]

    def _concatenate_inputs(self, file_name: str, inputs: Sequence[Sequence[object]]) -> Path:
        indices = range(len(inputs))
        graph = "".join(f"[{index}:v]{SCALE_360P_FILTER}[v{index}];" for index in indices)
        graph += "".join(f"[v{index}]" for index in indices) + f"concat=n={len(inputs)},fps=25"
        arguments = [argument for input_arguments in inputs for argument in input_arguments]
        arguments += ["-filter_complex", graph, *ENCODER_OPTIONS, "-pix_fmt", "yuv420p"]
        return run_ffmpeg_cached(self.work_directory / file_name, arguments)


def sample_evenly(items: Sequence, sample_count: int) -> list:
    return [items[index * len(items) // sample_count] for index in range(sample_count)]
