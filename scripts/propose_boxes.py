"""Propose a box for each fight of `surv-fight`, apply corrections, and write CVAT for video XML.

    python -m scripts.propose_boxes DATA/surv-fight labels/surv-fight --work DIR

It requires `pip install transformers`. DIR caches the detections, and receives contact sheets that
show the fights in red, with a tick at every tenth of the frame.
A clip that is listed in `corrections.csv` takes all its keyframes from there. A row without
coordinates ends the track at that frame.
"""

import argparse
import functools
import json
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

import av
import numpy as np
import torch
from PIL import Image, ImageDraw

from scripts.public_data import read_csv

DETECTOR_NAME = "facebook/detr-resnet-50"
DETECTOR_PIXEL_COUNT = 480 * 854
MIN_PERSON_SCORE = 0.5
KEYFRAME_COUNT = 4
COORDINATE_NAMES = ("xtl", "ytl", "xbr", "ybr")
TILE_SIZE = (340, 211)
CLIPS_PER_SHEET = 4

Box = list[float]  # x1, y1, x2, y2 in pixels.
Track = dict[int, Box | None]  # Keyed by frame index. None marks the end of the track.


@functools.cache
def load_detector() -> torch.nn.Module:
    from transformers import DetrForObjectDetection

    model = DetrForObjectDetection.from_pretrained(DETECTOR_NAME)
    return model.eval().to(memory_format=torch.channels_last)


def detect_people(image: Image.Image) -> list[Box]:
    """Return the boxes of the people in `image`, from left to right."""
    scale = (DETECTOR_PIXEL_COUNT / (image.width * image.height)) ** 0.5
    resized = image.resize((round(image.width * scale), round(image.height * scale)))
    pixels = (np.asarray(resized) / 255 - (0.485, 0.456, 0.406)) / (0.229, 0.224, 0.225)
    model = load_detector()
    with torch.inference_mode(), torch.autocast("cpu", torch.bfloat16):
        output = model(torch.from_numpy(pixels).float()[None].permute(0, 3, 1, 2))
    scores = output.logits[0].float().softmax(-1)[:, model.config.label2id["person"]]
    centres, sizes = output.pred_boxes[0, scores >= MIN_PERSON_SCORE].float().chunk(2, dim=1)
    corners = torch.cat([centres - sizes / 2, centres + sizes / 2], dim=1).clamp(0, 1)
    return sorted((corners * torch.tensor(image.size * 2)).tolist())


def propose_fight_box(person_boxes: list[Box], motion: np.ndarray) -> Box:
    """Return the union of the box with the most `motion` and the nearby boxes with motion."""
    boxes = np.array(person_boxes)
    patches = [motion[y1 : y2 + 1, x1 : x2 + 1] for x1, y1, x2, y2 in boxes.astype(int)]
    # The sum would favour large boxes and the mean small ones, so this is their geometric mean.
    energies = np.array([patch.sum() / max(patch.size, 1) ** 0.5 for patch in patches])
    seed_box = boxes[energies.argmax()]
    gaps = np.maximum(boxes[:, :2] - seed_box[2:], seed_box[:2] - boxes[:, 2:]).max(axis=1)
    is_nearby = gaps <= 0.2 * (seed_box[3] - seed_box[1])
    selected = boxes[is_nearby & (energies >= 0.35 * energies.max())]
    return [*selected[:, :2].min(axis=0).tolist(), *selected[:, 2:].max(axis=0).tolist()]


def analyse_clip(video_path: Path, work_directory: Path) -> dict:
    """Return a clip's frame count and size, and the people and proposed box in each keyframe."""
    cache_path = work_directory / f"{video_path.stem}.json"
    if not cache_path.exists():
        with av.open(video_path) as container:
            frames = list(container.decode(video=0))
        keyframes = []
        for keyframe_index in range(KEYFRAME_COUNT):
            index = int((keyframe_index + 0.5) * len(frames) / KEYFRAME_COUNT)
            image = frames[index].to_image()
            image.save(work_directory / f"{video_path.stem}-{index}.jpg", quality=92)
            neighbours = frames[max(index - 4, 0) : index + 5 : 2]
            gray = np.stack([frame.to_ndarray(format="gray") for frame in neighbours])
            motion = np.abs(np.diff(gray.astype(np.int16), axis=0)).mean(axis=0)
            person_boxes = detect_people(image)
            fight_box = propose_fight_box(person_boxes, motion) if person_boxes else None
            keyframes.append({"frame": index, "people": person_boxes, "fight": fight_box})
        analysis = {"frames": len(frames), "size": image.size, "keys": keyframes}
        cache_path.write_text(json.dumps(analysis))
    return json.loads(cache_path.read_text())


def read_corrections(path: Path) -> dict[str, list[Track]]:
    tracks_by_clip: dict[str, dict[str, Track]] = defaultdict(lambda: defaultdict(dict))
    for row in read_csv(path):
        box = [float(row[name]) for name in COORDINATE_NAMES] if row["xtl"] else None
        tracks_by_clip[row["clip"]][row["track"]][int(row["frame"])] = box
    return {name: list(tracks.values()) for name, tracks in tracks_by_clip.items()}


def interpolate_track(track: Track, frame_index: int) -> Box:
    """Return the box at `frame_index`. The first and last keyframes extend outwards."""
    indices, boxes = zip(*sorted((index, box) for index, box in track.items() if box), strict=True)
    return [float(np.interp(frame_index, indices, values)) for values in zip(*boxes, strict=True)]


def get_track_end(track: Track, frame_count: int) -> int:
    """Return the index of the first frame that has no box."""
    return min((index for index, box in track.items() if box is None), default=frame_count)


def write_cvat_xml(xml_path: Path, video_name: str, analysis: dict, tracks: list[Track]) -> None:
    def add_children(parent: ElementTree.Element, **children: object) -> None:
        for tag, text in children.items():
            ElementTree.SubElement(parent, tag).text = str(text)

    root = ElementTree.Element("annotations")
    add_children(root, version="1.1")
    task = ElementTree.SubElement(ElementTree.SubElement(root, "meta"), "task")
    frame_count, (width, height) = analysis["frames"], analysis["size"]
    add_children(task, name=video_name, size=frame_count, mode="interpolation")
    add_children(task, start_frame=0, stop_frame=frame_count - 1)
    labels = ElementTree.SubElement(task, "labels")
    add_children(ElementTree.SubElement(labels, "label"), name="fight")
    add_children(ElementTree.SubElement(task, "original_size"), width=width, height=height)
    add_children(task, source=video_name)
    for track_id, track in enumerate(tracks):
        element = ElementTree.SubElement(root, "track", id=str(track_id), label="fight")
        end = get_track_end(track, frame_count)
        for index in sorted({0, *track, end - 1}):
            state = {"frame": index, "outside": int(index >= end), "occluded": 0, "keyframe": 1}
            coordinates = zip(COORDINATE_NAMES, interpolate_track(track, index), strict=True)
            attributes = {name: str(value) for name, value in state.items()}
            attributes |= {name: f"{value:.0f}" for name, value in coordinates}
            ElementTree.SubElement(element, "box", attributes)
    ElementTree.indent(root)
    xml_path.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def draw_sheet_row(
    clip_name: str, analysis: dict, tracks: list[Track], work_directory: Path
) -> np.ndarray:
    """Return the keyframes of a clip side by side, with `tracks` and a coordinate grid."""
    width, height = TILE_SIZE
    scale = np.array(TILE_SIZE * 2) / (analysis["size"] * 2)
    text_style = {"font_size": 11, "stroke_width": 1, "stroke_fill": "black"}
    tiles = []
    for frame_index in (keyframe["frame"] for keyframe in analysis["keys"]):
        tile = Image.open(work_directory / f"{clip_name}-{frame_index}.jpg").resize(TILE_SIZE)
        canvas = ImageDraw.Draw(tile)
        for tick in range(1, 10):
            x, y = width * tick / 10, height * tick / 10
            canvas.text((x, height), str(tick), "cyan", anchor="mb", **text_style)
            canvas.text((1, y), str(tick), "cyan", anchor="lm", **text_style)
            for row in range(1, 10):
                canvas.circle((x, height * row / 10), 1, "cyan")
        for track in tracks:
            if frame_index < get_track_end(track, analysis["frames"]):
                box = interpolate_track(track, frame_index) * scale
                canvas.rectangle(box.tolist(), outline="red", width=2)
        canvas.text((12, 1), f"{clip_name} #{frame_index}", "white", **text_style)
        tiles.append(np.pad(np.asarray(tile), ((2, 2), (2, 2), (0, 0))))
    return np.hstack(tiles)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("labels", type=Path)
    parser.add_argument("--work", type=Path, required=True)
    arguments = parser.parse_args()
    label_directory, work_directory = arguments.labels, arguments.work
    work_directory.mkdir(parents=True, exist_ok=True)
    corrections = read_corrections(label_directory / "corrections.csv")
    fights = [row for row in read_csv(label_directory / "clips.csv") if row["boxes"]]
    for offset in range(0, len(fights), CLIPS_PER_SHEET):
        sheet_rows = []
        for fight in fights[offset : offset + CLIPS_PER_SHEET]:
            video_path = arguments.data / fight["path"]
            analysis = analyse_clip(video_path, work_directory)
            proposal = {
                keyframe["frame"]: keyframe["fight"]
                for keyframe in analysis["keys"]
                if keyframe["fight"]
            }
            tracks = corrections.get(video_path.stem, [proposal] if proposal else [])
            if tracks:
                write_cvat_xml(label_directory / fight["boxes"], video_path.name, analysis, tracks)
            else:
                print(
                    f"{video_path}: no person detected. Add it to corrections.csv or dropped.csv."
                )
            sheet_rows.append(draw_sheet_row(video_path.stem, analysis, tracks, work_directory))
        sheet_path = work_directory / f"sheet-{offset + 1:03}.png"
        Image.fromarray(np.vstack(sheet_rows)).save(sheet_path, compress_level=1)


if __name__ == "__main__":
    main()
