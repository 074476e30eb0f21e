"""Builders of annotation files and data set layouts."""

from PIL import Image

BOX = (0.1, 0.2, 0.5, 0.6)
"""The default box, 20 20 100 60, normalized by the default frame size of 200x100."""

INVALID_COORDINATES = [
    ("20 twenty 100 60", "'twenty' is not a number"),
    ("20 20 nan 60", "'nan' is not a number"),
    ("20 20 100 1e999", "'1e999' is not a number"),
    ("100 20 20 60", "inverted corners"),
    ("20 20 100 20", "no area"),
    ("20 20 400 60", "far outside the 200x100 frame"),
    ("20 -50 100 60", "far outside"),
    ("201 20 210 60", "is outside"),
]
"""Pairs of box coordinates and the error that every reader reports for them."""


def write_files(root, contents):
    """Write `contents`, which maps relative paths to text or bytes, and return `root`."""
    for name, content in contents.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def build_cvat_box(frame_index, coordinates="20 20 100 60", outside=0, extra_attributes=""):
    pairs = zip(("xtl", "ytl", "xbr", "ybr"), coordinates.split(), strict=False)
    attributes = " ".join(f'{name}="{value}"' for name, value in pairs)
    return f'<box frame="{frame_index}" outside="{outside}" {attributes} {extra_attributes}/>'


def build_cvat_xml(*shapes, label="fight", task="<size>10</size>"):
    """Return a document with one track, on line 3, whose `shapes` start on line 4."""
    labels = "<label><name>fight</name></label><label><name>fall</name></label>"
    size = "<original_size><width>200</width><height>100</height></original_size>"
    metadata = f"<meta><task>{task}<labels>{labels}</labels>{size}</task></meta>"
    track = [f'<track id="0" label="{label}">', *shapes, "</track>"]
    return "\n".join(["<annotations>", metadata, *track, "</annotations>"])


def add_yowo_video(
    root, name, labels, list_file="trainlist.txt", frame_count=5, size=(200, 100), extension="jpg"
):
    """Add a video whose only valid image is the first. `labels` maps frame numbers to text."""
    (image_directory := root / "rgb-images" / name).mkdir(parents=True)
    Image.new("RGB", size).save(image_directory / f"00001.{extension}")
    for frame_number in range(2, frame_count + 1):
        (image_directory / f"{frame_number:05}.{extension}").touch()
    label_files = {f"labels/{name}/{number:05}.txt": text for number, text in labels.items()}
    write_files(root, label_files)
    with (root / list_file).open("a") as file:
        file.writelines(f"{path}\n" for path in label_files)
    return root


def get_tube_frames(video):
    return [list(tube.boxes) for tube in video.tubes]
