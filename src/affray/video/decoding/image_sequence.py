"""Reading a directory of numbered images as a video, the format of UCF101-24 and JHMDB."""

from collections.abc import Generator
from pathlib import Path

import av
import numpy as np
from PIL import Image

from affray.errors import VideoError
from affray.video import limits
from affray.video.decoding.discovery import list_numbered_images
from affray.video.decoding.reader import DEFAULT_DECODE_OPTIONS, DecodeOptions, Frame, VideoReader
from affray.video.decoding.timestamps import DEFAULT_FPS


def create_reader(path: Path, options: DecodeOptions = DEFAULT_DECODE_OPTIONS) -> VideoReader:
    """Return a reader for `path`, which is a video file or a directory of numbered images."""
    return _ImageSequenceReader(path) if list_numbered_images(path) else VideoReader(path, options)


class _ImageSequenceReader(VideoReader):
    """Reads images at `DEFAULT_FPS`, since they declare no frame rate."""

    def read_frames(self) -> Generator[Frame, None, None]:
        for index, path in enumerate(list_numbered_images(self._path)):
            try:
                with Image.open(path, formats=["JPEG", "PNG"]) as image:
                    limits.check_size(*image.size)
                    pixels = np.asarray(image.convert("RGB"))
            except (OSError, ValueError, Image.DecompressionBombError) as error:
                raise VideoError(f"{path.name} cannot be read as JPEG or PNG") from error
            self.stats.end = (index + 1) / DEFAULT_FPS
            yield Frame(index / DEFAULT_FPS, av.VideoFrame.from_ndarray(pixels, "rgb24"), 1.0)
