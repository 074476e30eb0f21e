"""Decoding a labelled file into a cache entry: a subdirectory for each of its segments."""

import json
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from PIL import Image

from affray.datasets.clips import LabelledClip
from affray.datasets.time_ranges import TimeRange, list_labelled_segments
from affray.detection.frame_groups import FrameGroupReader, create_resizer
from affray.detection.windows import MIN_GROUP_COUNT
from affray.inference.model_card import InputSpec
from affray.structures.boxes import Box
from affray.structures.frame_group import GROUP_SIZE, FrameGroup
from affray.video.decoding.image_sequence import create_reader
from affray.video.decoding.probe import VideoProbe
from affray.video.decoding.reader import Frame, VideoReader
from affray.video.encoding.clips import MIN_FRAME_INTERVAL_SECONDS

T = TypeVar("T")

_MAX_CALM_SEGMENT_COUNT = 150
"""Per long video, evenly spaced. More would fill the disk with one scene."""
_FRAME_SCALE = 10 / 7
"""Frames are stored larger than the input, to allow for cropping."""
_JPEG_QUALITY = 92
_WHOLE_FILE = TimeRange(0.0, float("inf"))


def write_cache_entry(
    clip: LabelledClip, spec: InputSpec, directory: Path, *, sparse: bool
) -> None:
    """Decode `clip` into `directory`. If `sparse`, each segment is sampled as one window."""
    labels: dict[TimeRange, bool | None]
    if clip.fights is None:
        group_reader = FrameGroupReader.from_labelled_clip(clip.path, spec, sparse=sparse)
        labels = {_WHOLE_FILE: None}
    else:
        # Without sparse sampling, a sample starts at a random time, so segments are twice as long.
        duration = spec.groups * GROUP_SIZE / spec.fps * (1 if sparse else 2)
        group_reader = FrameGroupReader(clip.path, spec)
        labels = _label_segments(clip.path, clip.fights, duration)
    segments = list(labels)
    records: list[dict[str, Any]] = [
        {"directory": str(index), "fight": label} for index, label in enumerate(labels.values())
    ]
    directories = [directory / record["directory"] for record in records]
    for segment_directory in directories:
        segment_directory.mkdir()

    timed_groups = (((group.start + group.end) / 2, group) for group in group_reader.read_groups())
    for index, groups in _group_by_segment(timed_groups, segments):
        records[index] |= _write_groups(directories[index], groups, segments[index].start)
    probe = VideoProbe()
    timed_frames = ((frame.time, frame) for frame in probe.record_frames(create_reader(clip.path)))
    for index, frames in _group_by_segment(timed_frames, segments):
        if crop_box := records[index].get("crop_box"):
            start = segments[index].start
            records[index] |= _write_frames(directories[index], frames, start, spec, crop_box)
    if clip.fights is None:
        records[0]["probe"] = asdict(probe)

    usable_records, problems = [], group_reader.stats.problems
    for segment, record in zip(segments, records, strict=True):
        if len(record.get("groups", ())) >= MIN_GROUP_COUNT and len(record.get("times", ())) > 1:
            usable_records.append(record)
        elif record["fight"]:
            problems.append(f"there is too little video of the fight at {segment.start:g} s")
    entry = {"clips": usable_records, "problems": problems}
    (directory / "index.json").write_text(json.dumps(entry))


def _label_segments(
    path: Path, fights: Sequence[TimeRange], duration: float
) -> dict[TimeRange, bool | None]:
    """Split the video `path` into segments of about `duration` seconds. Map each to its label."""
    reader = VideoReader(path)
    deque(reader.read_frames(), maxlen=0)
    labels = {
        segment: is_fight
        for time_range, is_fight in list_labelled_segments(fights, reader.stats.duration)
        for segment in time_range.split_evenly(duration)
    }
    calm_segments = [segment for segment, is_fight in labels.items() if not is_fight]
    selected = {
        calm_segments[index * len(calm_segments) // _MAX_CALM_SEGMENT_COUNT]
        for index in range(_MAX_CALM_SEGMENT_COUNT if calm_segments else 0)
    }
    return {segment: label for segment, label in labels.items() if label or segment in selected}


def _group_by_segment(
    timed_items: Iterable[tuple[float, T]], segments: Sequence[TimeRange]
) -> Iterator[tuple[int, Iterator[T]]]:
    """Yield the index of each of `segments`, with the items whose times lie in it."""
    starts = np.array([segment.start for segment in segments])

    def find_segment_index(timed_item: tuple[float, T]) -> int | None:
        time, _ = timed_item
        index = int(starts.searchsorted(time, "right")) - 1
        return index if index >= 0 and time < segments[index].end else None

    for index, items in groupby(timed_items, find_segment_index):
        if index is not None:
            yield index, (item for _, item in items)


def _write_groups(directory: Path, groups: Iterable[FrameGroup], start: float) -> dict[str, Any]:
    """Write the pixels of `groups`, and return their metadata, with times relative to `start`."""
    rows = []
    with (directory / "groups").open("wb") as file:
        for group in groups:
            rows.append((group.start - start, group.end - start, group.crop_box))
            if group.pixels.ndim == 3:  # RGB groups are large, and never read.
                file.write(group.pixels.tobytes())
    # Low-contrast black bars are cropped from some groups only. Use a scan's most common crop.
    ((crop_box, _),) = Counter(crop_box for _, _, crop_box in rows).most_common(1)
    return {"groups": rows, "groups_shape": [len(rows), *group.pixels.shape], "crop_box": crop_box}


def _write_frames(
    directory: Path, frames: Iterable[Frame], start: float, spec: InputSpec, crop_box: Box
) -> dict[str, Any]:
    """Write `crop_box` of `frames`, and return their metadata, with times relative to `start`."""
    resizer = create_resizer(spec, _FRAME_SCALE)
    times: list[float] = []
    offsets = [0]
    with (directory / "frames").open("wb") as file:
        for frame in frames:
            if not times or frame.time - start - times[-1] >= MIN_FRAME_INTERVAL_SECONDS:
                times.append(frame.time - start)
                pixels = resizer.render_crop(frame, crop_box)
                if pixels.ndim == 2:
                    file.write(pixels.tobytes())
                else:  # Raw RGB would take about ten times the disk space.
                    Image.fromarray(pixels).save(file, "JPEG", quality=_JPEG_QUALITY)
                    offsets.append(file.tell())
    metadata = {"times": times, "frame_shape": pixels.shape}
    return metadata | ({"jpeg_offsets": offsets} if offsets[1:] else {})
