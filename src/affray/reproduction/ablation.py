"""Training and evaluating the localiser with each of its three modules disabled."""

import json
import logging
import os
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from affray.datasets.box_discovery import find_boxes
from affray.datasets.clips import select_split
from affray.errors import AffrayError
from affray.evaluation.boxes import evaluate_boxes
from affray.inference.backends.torch import find_device, load_network
from affray.inference.model_directory import open_model_directory
from affray.reproduction.published_results import ABLATIONS, require_known_names
from affray.training.data.box_clips import hash_annotations, summarise_annotated_clips
from affray.training.recipes.base import TrainingRequest
from affray.training.recipes.localiser import LocaliserRun
from affray.training.train import run_recipe
from affray.training.work_directory import lock_work_directory
from affray.utils.filesystem import write_atomically

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class AblationResult:
    variant: str
    parameters: int
    kept_epoch: int
    split: str
    frame_map: float | None
    video_map: float | None


def ablate(
    data: str | os.PathLike[str],
    out: str | os.PathLike[str],
    *,
    variants: Sequence[str] = tuple(ABLATIONS),
    split: str | None = None,
    options: Mapping[str, Any] | None = None,
    seed: int = 0,
    device: str = "auto",
    cache_dir: str | os.PathLike[str] | None = None,
) -> list[AblationResult]:
    """Train each of `variants` into a model directory in `out`, and evaluate it on `split`.

    A later call with the same `out` resumes, and may add variants.
    """
    require_known_names("variant", variants, ABLATIONS)
    options = options or {}
    if conflicts := [name for name in ABLATIONS["none"] if name in options]:
        raise AffrayError(f"The variants set the option {conflicts[0]}. Use --variants instead.")
    request = TrainingRequest(
        data, options=options, seed=seed, device=find_device(device), cache_directory=cache_dir
    )
    base_run = LocaliserRun(request)
    videos = select_split(find_boxes(data).videos, split)
    split = split or videos[0].split
    if any(video.split == "train" for video in videos):
        log.warning("Evaluating on training videos, which does not measure accuracy.")
    data_hash = summarise_annotated_clips(base_run.dataset)["sha256"]
    settings = {"data": data_hash, "options": asdict(base_run.recipe), "seed": seed}
    results = []
    with lock_work_directory(Path(out), settings) as directory:
        for variant in variants:
            model_path = directory / variant
            log.info("%s: %s", variant, "already trained" if model_path.exists() else "training")
            if not model_path.exists():
                run = LocaliserRun(replace(request, options={**options, **ABLATIONS[variant]}))
                run.dataset = base_run.dataset  # The variants have the same input.
                run_recipe(run, model_path)
            metrics_path = directory / f"{variant} on {split} {hash_annotations(videos)[:8]}.json"
            if not metrics_path.exists():
                write_atomically(metrics_path, _evaluate_model(model_path, split, request))
            results.append(_build_result(model_path, json.loads(metrics_path.read_bytes())))
    return results


def _evaluate_model(model_path: Path, split: str, request: TrainingRequest) -> bytes:
    """Return the JSON of `evaluate_boxes` for `split` of `request.data`."""
    device = str(request.device)
    evaluation = evaluate_boxes(request.data, model=model_path, split=split, device=device)
    if unreadable := [video for video in evaluation.videos if video.status == "error"]:
        log.warning("Skipped %d unreadable videos, such as %s", len(unreadable), unreadable[0].path)
    return json.dumps(evaluation.to_dict()).encode()


def _build_result(model_path: Path, metrics: dict[str, Any]) -> AblationResult:
    model = open_model_directory(model_path)
    return AblationResult(
        variant=model_path.name,
        parameters=sum(parameter.numel() for parameter in load_network(model).parameters()),
        kept_epoch=model.card.training["kept_epoch"],
        split=metrics["split"],
        frame_map=metrics["frame_map"],
        video_map=metrics["video_map"],
    )
