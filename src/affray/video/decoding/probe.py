"""Measuring a video's actual frame times and aspect ratio, which requires decoding it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from affray.video.decoding.image_sequence import create_reader
from affray.video.decoding.reader import Frame, VideoReader
from affray.video.transforms.resize import get_display_size


@dataclass(frozen=True)
class VideoProbe:
    times: list[float] = field(default_factory=list)
    """The time of each frame, in seconds."""
    aspect_ratios: list[float] = field(default_factory=list)
    """The storage and display aspect ratios, after rotation. Annotation tools use either."""
    problems: list[str] = field(default_factory=list)
    """The reader's `DecodeStats.problems`."""

    def record_frames(self, reader: VideoReader) -> Iterator[Frame]:
        """Yield the frames of `reader`, and record them in this probe."""
        for frame in reader.read_frames():
            if not self.times:
                sizes = map(get_display_size, (replace(frame, pixel_aspect=1.0), frame))
                self.aspect_ratios.extend(width / height for width, height in sizes)
            self.times.append(frame.time)
            yield frame
        self.problems.extend(reader.stats.problems)


def probe_video(path: Path) -> VideoProbe:
    probe = VideoProbe()
    deque(probe.record_frames(create_reader(path)), maxlen=0)
    return probe
