"""Writing an H.264 copy for browsers: `python -m affray.video.encoding.preview CLIP OUTPUT`."""

import math
import sys
from pathlib import Path

from affray.errors import VideoError
from affray.video.encoding.clips import ClipSpec, write_clips

if __name__ == "__main__":
    try:
        write_clips(Path(sys.argv[1]), [ClipSpec(0, math.inf, Path(sys.argv[2]))])
    except (VideoError, OSError) as error:
        sys.exit(str(error))
