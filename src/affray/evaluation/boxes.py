"""Evaluation of a model's boxes on annotated videos, using the same pipeline as a scan."""

import logging
import os
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from statistics import fmean
from typing import Any, NamedTuple

from affray.datasets.annotations import AnnotatedVideo, Tube, get_annotated_times
from affray.datasets.box_discovery import describe_videos, find_boxes
from affray.datasets.clips import select_split
from affray.errors import DatasetError, VideoError
from affray.evaluation.box_metrics import FrameDetection, compute_frame_ap, compute_video_ap
from affray.inference.model import LoadedModel
from affray.inference.model_directory import ModelName
from affray.inference.verifier import VerifierName, get_verifier_name
from affray.scanning.scanner import Scanner, require_verification
from affray.structures.boxes import Box
from affray.structures.results import ScanResult, Track
from affray.utils.cpu import create_thread_pool
from affray.video.decoding.probe import probe_video

log = logging.getLogger(__name__)

MIN_IOU = 0.5


@dataclass(frozen=True)
class ClassMetrics:
    """The APs of one class, and its numbers of ground-truth `boxes` and `tubes`."""

    frame_ap: float
    video_ap: float
    boxes: int
    tubes: int


@dataclass(frozen=True)
class VideoStatus:
    path: str
    status: str
    error: str | None


@dataclass(frozen=True)
class BoxEvaluation:
    """The result of `evaluate_boxes`. Both mAPs are None if there is no ground-truth box."""

    model: str
    threshold: float
    split: str
    iou: float
    frame_map: float | None
    """Computed from the boxes of every confidence, so it does not depend on `threshold`."""
    video_map: float | None
    """Computed from the tracks that a scan reports at `threshold`."""
    classes: dict[str, ClassMetrics]
    frames: int
    """The number of evaluated frames."""
    empty_frames: int
    """The number of evaluated frames that have no ground-truth box."""
    videos: list[VideoStatus]
    verifier: str | None = None

    def to_dict(self) -> dict[str, Any]:
        """Return the object that `affray eval --json` prints."""
        return asdict(self)


class _ScannedVideo(NamedTuple):
    video: AnnotatedVideo
    frame_times: list[float]
    result: ScanResult

    @property
    def annotated_frames(self) -> range:
        return range(self.video.start_frame, len(self.frame_times))


def evaluate_boxes(
    data: str | os.PathLike[str],
    *,
    model: ModelName | LoadedModel = "default",
    threshold: float | None = None,
    split: str | None = None,
    device: str = "cpu",
    backend: str | None = None,
    on_clip: Callable[[int, int], None] | None = None,
    verifier: VerifierName = "auto",
) -> BoxEvaluation:
    """Return frame-mAP and video-mAP over every annotated frame of the data set at `data`.

    The other parameters are those of `evaluate`.
    """
    videos = select_split(find_boxes(data).videos, split)
    log.info("Found %s", describe_videos(videos))
    scanner = Scanner(model, threshold=threshold, device=device, backend=backend, verifier=verifier)
    labels = _map_classes_to_labels(videos, scanner.model.card.classes)
    frame_times, statuses = _probe_frame_times(videos)
    results: dict[str, ScanResult] = {}
    for result in scanner.scan_files(list(frame_times), every_box=True):
        require_verification(result)
        statuses[result.path] = VideoStatus(result.path, result.status, result.error)
        if result.incidents is not None:
            results[result.path] = result
        if on_clip:
            on_clip(len(statuses), len(videos))
    scans = [
        _ScannedVideo(
            _truncate_tubes(video, len(frame_times[path])), frame_times[path], results[path]
        )
        for video in videos
        if (path := str(video.path)) in results
    ]
    class_metrics = _compute_class_metrics(scans, labels)
    frame_aps = [metrics.frame_ap for metrics in class_metrics.values()]
    video_aps = [metrics.video_ap for metrics in class_metrics.values()]
    frame_count = sum(len(scan.annotated_frames) for scan in scans)
    positive_frame_count = sum(
        len({index for tube in scan.video.tubes for index in tube.boxes}) for scan in scans
    )
    return BoxEvaluation(
        model=scanner.model.card.name,
        threshold=scanner.threshold,
        split=split or videos[0].split,
        iou=MIN_IOU,
        frame_map=fmean(frame_aps) if frame_aps else None,
        video_map=fmean(video_aps) if video_aps else None,
        classes=class_metrics,
        frames=frame_count,
        empty_frames=frame_count - positive_frame_count,
        videos=[statuses[str(video.path)] for video in videos],
        verifier=get_verifier_name(scanner.verifier),
    )


def _map_classes_to_labels(
    videos: Sequence[AnnotatedVideo], model_classes: Sequence[str]
) -> dict[str, str]:
    """Map each of `model_classes` to its spelling in the annotations of `videos`, ignoring case."""
    labels = sorted({tube.label for video in videos for tube in video.tubes})
    spellings = {label.casefold(): label for label in labels}
    mapping = {
        name: name if name in labels else spellings.get(name.casefold(), name)
        for name in model_classes
    }
    unknown_labels = [label for label in labels if label not in mapping.values()]
    if labels and unknown_labels == labels:
        raise DatasetError(
            f"The model finds {', '.join(model_classes)}, and the boxes are of {', '.join(labels)}."
            " Rename the classes, or train a model on them with --recipe localiser-paper."
        )
    if unknown_labels:
        log.warning(
            "The model does not know these classes, so their AP is 0: %s", ", ".join(unknown_labels)
        )
    return mapping


def _probe_frame_times(
    videos: Sequence[AnnotatedVideo],
) -> tuple[dict[str, list[float]], dict[str, VideoStatus]]:
    """Return the frame times of the readable `videos` and the statuses of the rest, by path.

    This validates every annotation before inference starts.
    """
    frame_times, failures = {}, {}
    with create_thread_pool() as pool:
        for video, future in [(video, pool.submit(probe_video, video.path)) for video in videos]:
            path = str(video.path)
            try:
                frame_times[path] = get_annotated_times(video, future.result())
            except VideoError as error:
                failures[path] = VideoStatus(path, "error", str(error))
    return frame_times, failures


def _truncate_tubes(video: AnnotatedVideo, frame_count: int) -> AnnotatedVideo:
    tubes = []
    for tube in video.tubes:
        if boxes := {index: box for index, box in tube.boxes.items() if index < frame_count}:
            tubes.append(replace(tube, boxes=boxes))
    return replace(video, tubes=tuple(tubes))


def _compute_class_metrics(
    scans: Sequence[_ScannedVideo], labels: dict[str, str]
) -> dict[str, ClassMetrics]:
    videos = [scan.video for scan in scans]
    detections = (
        FrameDetection(video_index, frame_index, labels[track.label], score, box)
        for video_index, scan in enumerate(scans)
        for track in scan.result.every_track
        for frame_index, box, score in _interpolate_track(track, scan.frame_times)
    )
    scored_frames = [scan.annotated_frames for scan in scans]
    frame_aps = compute_frame_ap(videos, detections, scored_frames, MIN_IOU)
    predicted_tubes = [list(_build_predicted_tubes(scan, labels)) for scan in scans]
    video_aps = compute_video_ap(videos, predicted_tubes, MIN_IOU)
    class_metrics = {}
    for label, frame_ap in frame_aps.items():
        tubes = [tube for video in videos for tube in video.tubes if tube.label == label]
        box_count = sum(len(tube.boxes) for tube in tubes)
        class_metrics[label] = ClassMetrics(frame_ap, video_aps[label], box_count, len(tubes))
    return class_metrics


def _build_predicted_tubes(scan: _ScannedVideo, labels: dict[str, str]) -> Iterator[Tube]:
    for track in scan.result.tracks:
        boxes = {
            frame_index: box
            for frame_index, box, _ in _interpolate_track(track, scan.frame_times)
            if frame_index >= scan.video.start_frame
        }
        if boxes:
            yield Tube(labels[track.label], boxes, fmean(track.scores))


def _interpolate_track(track: Track, frame_times: list[float]) -> Iterator[tuple[int, Box, float]]:
    """Yield `(frame_index, box, score)` for each frame that `track` covers."""
    for index in range(bisect_left(frame_times, track.start), bisect_left(frame_times, track.end)):
        yield index, *track.at(frame_times[index])
