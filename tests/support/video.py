"""Generating test videos and annotation files, with PyAV and no external program."""

from fractions import Fraction

import av
import numpy as np
from PIL import Image

_DEFAULT_ENCODER_OPTIONS = {
    "libx264": {"preset": "veryfast", "crf": "18", "g": "12"},
    "libx265": {"preset": "ultrafast", "crf": "18", "x265-params": "log-level=error"},
    "libvpx-vp9": {"deadline": "realtime", "crf": "18", "b": "0"},
}


def generate_moving_square(seconds, fps=25, size=(160, 96), jitter=0, seed=0):
    """Yield RGB frames of a square that crosses the upper left of a gradient."""
    width, height = size
    rng = np.random.default_rng(seed)
    background = np.linspace(60, 150, width)[None, :, None] + np.zeros((height, 1, 3)) + seed % 40
    side = height // 4
    for index in range(round(seconds * fps)):
        frame = background.astype(np.uint8)
        x = jitter + int(index / fps * 10) % (width // 3) + rng.integers(-jitter, jitter + 1)
        y = jitter + side // 2 + rng.integers(-jitter, jitter + 1)
        frame[y : y + side, x : x + side] = 240
        yield frame


def generate_box_frames(frame_count, tracks, size=(160, 96)):
    """Yield RGB frames with each box of `tracks` filled: red for the label "red", else white."""
    for index in range(frame_count):
        frame = np.full((size[1], size[0], 3), 70, np.uint8)
        for label, boxes in tracks:
            if index in boxes:
                x1, y1, x2, y2 = boxes[index]
                frame[y1:y2, x1:x2] = (255, 0, 0) if label == "red" else 250
        yield frame


def read_frames(path, size=None, fps=None, pixel_format="rgb24"):
    """Return the frames of the video at `path`, optionally resampled to `size` and `fps`."""
    with av.open(str(path)) as container:
        frames = list(container.decode(video=0))
        if fps:
            frames = _resample_frames(frames, float(container.streams.video[0].average_rate), fps)
    width, height = size or (None, None)
    return [frame.to_ndarray(format=pixel_format, width=width, height=height) for frame in frames]


def _resample_frames(frames, source_fps, fps):
    indices = (
        round(index * source_fps / fps) for index in range(int(len(frames) / source_fps * fps))
    )
    return [frames[min(index, len(frames) - 1)] for index in indices]


def write_video(
    path,
    frames,
    fps=25,
    *,
    codec="libx264",
    pixel_format="yuv420p",
    container=None,
    container_options=None,
    options=None,
    times=None,
    rotation=0,
    pixel_aspect=None,
):
    """Encode the RGB `frames` to `path`, and return it. `times` overrides their timestamps."""
    frames = list(frames)
    options = _DEFAULT_ENCODER_OPTIONS.get(codec, {"qmax": "3"}) | (options or {})
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(f"file:{path}", "w", container, container_options=container_options) as output:
        stream = output.add_stream(codec, Fraction(fps), options=options)
        encoder = stream.codec_context
        encoder.height, encoder.width = frames[0].shape[:2]
        encoder.pix_fmt = pixel_format
        encoder.time_base = time_base = Fraction(1, 1000) if times else 1 / Fraction(fps)
        if pixel_aspect:
            encoder.sample_aspect_ratio = Fraction(pixel_aspect)
        if rotation:
            stream.set_display_rotation(rotation)
        for index, pixels in enumerate(frames):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(pixels), "rgb24")
            frame.pts, frame.time_base = round(times[index] * 1000) if times else index, time_base
            output.mux(stream.encode(frame))
        output.mux(stream.encode(None))
    return path


def write_audio(path):
    with av.open(str(path), "w") as output:
        stream = output.add_stream("aac", 8000)
        frame = av.AudioFrame.from_ndarray(np.zeros((1, 8000), np.float32), "fltp", "mono")
        frame.sample_rate = 8000
        output.mux([*stream.encode(frame), *stream.encode(None)])
    return path


def remux_video(source, path, transform_packet=lambda index, packet: packet, stream_count=1):
    """Copy `source` to `path` through `transform_packet`, which returns None to drop a packet."""
    with av.open(str(source)) as original, av.open(str(path), "w") as output:
        streams = [
            output.add_stream_from_template(original.streams[0]) for _ in range(stream_count)
        ]
        packets = [packet for packet in original.demux(video=0) if packet.size]
        for index, packet in enumerate(packets):
            for stream in streams:
                copy = transform_packet(index, replace_packet_bytes(packet, bytes(packet)))
                if copy is not None:
                    copy.stream = stream
                    output.mux(copy)
    return path


def replace_packet_bytes(packet, content):
    copy = av.Packet(content)
    copy.pts, copy.dts, copy.time_base = packet.pts, packet.dts, packet.time_base
    copy.duration, copy.is_keyframe = packet.duration, packet.is_keyframe
    return copy


def truncate_file(path, fraction):
    content = path.read_bytes()
    path.write_bytes(content[: int(len(content) * fraction)])
    return path


def write_cvat(path, size, frame_count, tracks):
    """Write `tracks`, which are pairs of a label and a mapping from frame index to pixel box."""
    lines = [f"<annotations><meta><task><size>{frame_count}</size></task>"]
    lines.append("<original_size><width>{}</width><height>{}</height>".format(*size))
    lines.append("</original_size></meta>")
    format_box = '<box frame="{}" outside="{}" xtl="{}" ytl="{}" xbr="{}" ybr="{}"/>'.format
    for label, boxes in tracks:
        lines.append(f'<track label="{label}">')
        lines += [format_box(index, 0, *box) for index, box in boxes.items()]
        lines += [format_box(max(boxes) + 1, 1, *boxes[max(boxes)]), "</track>"]
    path.write_text("\n".join([*lines, "</annotations>"]))


def write_yowo(root, videos, frame_count, list_file="trainlist.txt"):
    """Write `videos`, which maps "class/video" to a class number and pixel boxes by frame index."""
    label_paths = []
    for name, (class_number, boxes) in videos.items():
        for subdirectory in ("rgb-images", "labels"):
            (root / subdirectory / name).mkdir(parents=True)
        frames = generate_box_frames(frame_count, [(name.split("/")[0], boxes)])
        for index, frame in enumerate(frames):
            Image.fromarray(frame).save(root / f"rgb-images/{name}/{index + 1:05}.jpg", quality=95)
            if index in boxes:
                label_paths.append(f"labels/{name}/{index + 1:05}.txt")
                line = " ".join(map(str, (class_number, *boxes[index])))
                (root / label_paths[-1]).write_text(line)
    (root / list_file).write_text("\n".join(label_paths))


def build_video_variants(frames):
    """Return writers, by name, for the encodings in which the 25 fps `frames` may arrive.

    Each writer takes a directory, and returns the path of the file that it wrote there.
    """
    midpoint = len(frames) // 2

    def build_writer(name, source=frames, fps=25, **options):
        return lambda directory: write_video(directory / name, source, fps, **options)

    def build_resampled_writer(fps):
        return build_writer(f"{fps}.mp4", _resample_frames(frames, 25, fps), fps)

    def build_concatenated_writer(second_start, second_frames=frames[midpoint:]):
        def write_segments(directory):
            times = [second_start + index / 25 for index in range(len(second_frames))]
            options = {"bf": "0"}
            first = write_video(directory / "a.ts", frames[:midpoint], options=options)
            second = write_video(directory / "b.ts", second_frames, options=options, times=times)
            first.write_bytes(first.read_bytes() + second.read_bytes())
            return first

        return write_segments

    def build_rotated_writer(degrees):
        stored_frames = [np.rot90(frame, -degrees // 90) for frame in frames]
        return build_writer("rotated.mp4", stored_frames, rotation=degrees)

    def build_padded_writer(*padding):
        return build_writer("bars.mp4", [np.pad(frame, (*padding, (0, 0))) for frame in frames])

    def scale_frames(source, x_scale, y_scale):
        size = 2 * round(width * x_scale / 2), 2 * round(height * y_scale / 2)
        images = (av.VideoFrame.from_ndarray(frame, "rgb24") for frame in source)
        return [image.reformat(*size).to_ndarray() for image in images]

    height, width = frames[0].shape[:2]
    indices = range(len(frames))
    variable_indices = [index for index in indices if index < midpoint or index % 3 == 0]
    wrap_start = 2**33 / 90000 - midpoint / 25
    return {
        "hevc 10 bit": build_writer("a.mp4", codec="libx265", pixel_format="yuv420p10le"),
        "hevc gray": build_writer("a.mkv", codec="libx265", pixel_format="gray"),
        "mjpeg": build_writer("a.avi", codec="mjpeg", pixel_format="yuvj422p"),
        "mpeg4": build_writer("a.avi", codec="mpeg4"),
        "vp9": build_writer("a.webm", codec="libvpx-vp9"),
        "interlaced": build_writer("a.ts", options={"flags": "+ildct+ilme"}),
        "raw h264": build_writer("a.h264"),
        "program stream named mp4": build_writer("a.mp4", container="vob"),
        "b-frames in avi": build_writer("a.avi"),
        "matroska with no length": build_writer("a.mkv", container_options={"live": "1"}),
        "fragmented": build_writer(
            "a.mp4", container_options={"movflags": "frag_keyframe+empty_moov"}
        ),
        "header claims 1000 fps": build_writer(
            "a.mkv", fps=1000, times=[index / 25 for index in indices]
        ),
        "5 fps": build_resampled_writer(5),
        "5 fps, padded to 25": build_writer(
            "padded.mp4", [frames[index - index % 5] for index in indices]
        ),
        "60 fps": build_resampled_writer(60),
        "variable rate": build_writer(
            "a.mp4",
            [frames[index] for index in variable_indices],
            times=[index / 25 for index in variable_indices],
        ),
        "timestamps wrap": build_writer(
            "a.ts", times=[wrap_start + index / 25 for index in indices]
        ),
        "timestamps jump back past zero": build_concatenated_writer(90_000),
        "timestamps reset": build_concatenated_writer(0),
        "size changes": build_concatenated_writer(
            midpoint / 25, scale_frames(frames[midpoint:], 1.5, 1.5)
        ),
        "rotated 90": build_rotated_writer(90),
        "rotated 180": build_rotated_writer(180),
        "rotated 270": build_rotated_writer(270),
        "non-square pixels": build_writer("a.mp4", scale_frames(frames, 0.5, 1), pixel_aspect=2),
        "letterbox": build_padded_writer((height // 4, height // 4), (0, 0)),
        "pillarbox": build_padded_writer((0, 0), (width // 4, width // 4)),
    }
