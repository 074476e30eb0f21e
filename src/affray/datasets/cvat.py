"""Reader for the tracks of one video in 'CVAT for video 1.1' XML."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from xml.etree.ElementTree import Element

from affray.datasets.annotations import AnnotatedVideo, BoxDataset, Tube, parse_box
from affray.datasets.xml_document import XmlDocument, parse_xml
from affray.structures.boxes import Box, interpolate_box

MAX_BOX_COUNT = 1_000_000
"""Applies after interpolation, which can expand a small file into any number of boxes."""

_EXPORT_HINT = "export the task as 'CVAT for video 1.1'"


@dataclass(frozen=True)
class _TaskMetadata:
    labels: tuple[str, ...]
    frame_size: tuple[int, int] | None
    start_frame: int
    frame_count: int | None


@dataclass(frozen=True)
class _Keyframe:
    frame_index: int
    box: Box | None
    """May be None only if `is_outside` is set."""
    is_outside: bool


def is_cvat(path: Path) -> bool:
    """Check the start of the file, because cameras also write XML beside their recordings."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return b"<annotations" in file.read(4096).replace(b"\0", b"")
    return False


def read_cvat(xml_path: Path, video_path: Path) -> BoxDataset:
    """Return a data set of the single video `video_path`, without opening the video."""
    document = parse_xml(xml_path)
    _require_video_export(document)
    task = _parse_task_metadata(document)
    tubes: list[Tube] = []
    remaining_box_count = MAX_BOX_COUNT
    for track in document.root.iterfind("track"):
        keyframes = _parse_keyframes(document, track, task)
        with document.locate_errors(track):
            label = _get_track_label(track, task)
            for boxes in _interpolate_track(keyframes, task.frame_count, remaining_box_count):
                tubes.append(Tube(label, boxes))
                remaining_box_count -= len(boxes)
    classes = tuple(sorted({*task.labels, *(tube.label for tube in tubes)}))
    video = AnnotatedVideo(
        video_path,
        tuple(tubes),
        task.frame_size,
        task.frame_count,
        xml_path,
        start_frame=task.start_frame,
    )
    return BoxDataset(classes, (video,))


def _require_video_export(document: XmlDocument) -> None:
    root = document.root
    with document.locate_errors(root):
        if root.tag != "annotations":
            raise ValueError(f"the root element is <{root.tag}>, not <annotations>; {_EXPORT_HINT}")
    for query, reason in (
        ("image", "this is an export of 'CVAT for images'"),
        ("meta/project", "this is an export of a whole project"),
        ("box", "the box is not in a <track>"),
    ):
        if (element := root.find(query)) is not None:
            with document.locate_errors(element):
                raise ValueError(f"{reason}; {_EXPORT_HINT}")


def _parse_task_metadata(document: XmlDocument) -> _TaskMetadata:
    def read_integer(name: str, minimum: int) -> int | None:
        # The element is under <task> or <job>, depending on which was exported.
        if (element := document.root.find(f"meta//{name}")) is None:
            return None
        with document.locate_errors(element):
            text = (element.text or "").strip()
            if name == "frame_filter":
                text = text.removeprefix("step=") or "1"
            return _parse_integer(text, f"<{element.tag}>", minimum)

    width, height = read_integer("original_size/width", 1), read_integer("original_size/height", 1)
    start, step = read_integer("start_frame", 0) or 0, read_integer("frame_filter", 1) or 1
    # <size> counts the frames that pass the frame filter. All frame indices refer to the video.
    filtered_count, stop = read_integer("size", 0), read_integer("stop_frame", 0)
    last_frames = [start + (filtered_count - 1) * step] if filtered_count else []
    last_frames += [] if stop is None else [stop]
    if last_frames and max(last_frames) < start:
        with document.locate_errors(document.root):
            raise ValueError(f"<stop_frame> is {stop}, before <start_frame>, which is {start}")
    names = document.root.iterfind("meta//labels/label/name")
    return _TaskMetadata(
        labels=tuple(label for name in names if (label := (name.text or "").strip())),
        frame_size=(width, height) if width and height else None,
        start_frame=start,
        frame_count=max(last_frames) + 1 if last_frames else None,
    )


def _get_track_label(track: Element, task: _TaskMetadata) -> str:
    label = track.get("label", "").strip()
    if not label:
        raise ValueError("the track has no label")
    if task.labels and label not in task.labels:
        raise ValueError(f"the class {label!r} is not known; <labels> has {', '.join(task.labels)}")
    return label


def _parse_keyframes(document: XmlDocument, track: Element, task: _TaskMetadata) -> list[_Keyframe]:
    keyframes: dict[int, _Keyframe] = {}
    for shape in track:
        if shape.tag != "attribute":
            with document.locate_errors(shape):
                keyframe = _parse_keyframe(shape, task)
                if keyframes.setdefault(keyframe.frame_index, keyframe) != keyframe:
                    raise ValueError("the track already has another box in this frame")
    return [keyframes[frame_index] for frame_index in sorted(keyframes)]


def _parse_keyframe(shape: Element, task: _TaskMetadata) -> _Keyframe:
    if shape.tag != "box":
        raise ValueError(f"<{shape.tag}> shapes are not supported; draw rectangles")
    if task.frame_size is None:
        raise ValueError(f"the frame size is missing from <original_size>; {_EXPORT_HINT}")
    frame_index = _parse_integer(shape.get("frame", ""), "the frame", 0)
    if (outside_flag := shape.get("outside", "0")) not in ("0", "1"):
        raise ValueError(f"outside is {outside_flag!r}; use 0 or 1")
    coordinates = [shape.get(name, "") for name in ("xtl", "ytl", "xbr", "ybr")]
    if outside_flag == "1":
        # An outside box may have any coordinates, and may end a track after the last frame.
        with suppress(ValueError):
            return _Keyframe(frame_index, parse_box(coordinates, task.frame_size), is_outside=True)
        return _Keyframe(frame_index, None, is_outside=True)
    if frame_index < task.start_frame:
        raise ValueError(f"the frame is before <start_frame>, which is {task.start_frame}")
    if task.frame_count is not None and frame_index >= task.frame_count:
        raise ValueError(f"the frame is past the end; the last frame is {task.frame_count - 1}")
    if _is_rotated(shape):
        raise ValueError("rotated boxes are not supported; set the rotation to 0")
    return _Keyframe(frame_index, parse_box(coordinates, task.frame_size), is_outside=False)


def _is_rotated(shape: Element) -> bool:
    with suppress(ValueError):
        return float(shape.get("rotation", "0")) % 180 != 0
    return True


def _parse_integer(text: str, field_name: str, minimum: int) -> int:
    if not text.strip().isdecimal() or len(text) > 12 or int(text) < minimum:
        raise ValueError(f"{field_name} is {text[:40]!r}; expected an integer >= {minimum}")
    return int(text)


def _interpolate_track(
    keyframes: list[_Keyframe], frame_count: int | None, max_box_count: int
) -> list[dict[int, Box]]:
    """Return the boxes of each visible segment of a track, by frame index.

    As in CVAT, boxes are interpolated linearly, and the last one is held until `frame_count`.
    """
    if not keyframes:
        return []
    end = keyframes[-1].frame_index + 1 if frame_count is None else frame_count
    segments: list[dict[int, Box]] = [{}]
    box_count = 0
    for first, second in pairwise([*keyframes, _Keyframe(end, None, is_outside=True)]):
        if first.is_outside or first.box is None:
            segments.append({})
            continue
        frame_indices = range(first.frame_index, min(second.frame_index, end))
        box_count += len(frame_indices)
        if box_count > max_box_count:
            raise ValueError(f"the file exceeds the limit of {MAX_BOX_COUNT:,} boxes")
        for index in frame_indices:
            fraction = (index - first.frame_index) / (second.frame_index - first.frame_index)
            segments[-1][index] = interpolate_box(first.box, second.box or first.box, fraction)
    return [boxes for boxes in segments if boxes]
