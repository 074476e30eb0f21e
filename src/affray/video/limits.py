"""The supported frame sizes and frame rates. The upper limits exceed what cameras send."""

from affray.errors import VideoError

MIN_SIDE = 32
MAX_SIDE = 16_384
MAX_PIXELS = 64_000_000
MIN_FPS = 4
MAX_FPS = 300

MAX_FRAME_INTERVAL_SECONDS = 1.1 / MIN_FPS
"""The frame interval at `MIN_FPS`, with a tolerance for jitter."""

MAX_FRAME_HOLD_SECONDS = 0.65
"""A frame is repeated over dropped frames for this long. A longer interval is a gap."""


def check_size(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE or width * height > MAX_PIXELS:
        raise VideoError(
            f"the frame size {width}x{height} exceeds the limit of {MAX_SIDE} pixels per side "
            f"or {MAX_PIXELS // 10**6} megapixels; scale the video down first"
        )
    if min(width, height) < MIN_SIDE:
        raise VideoError(
            f"the frame size {width}x{height} is too small to analyse; "
            f"the minimum is {MIN_SIDE} pixels per side"
        )


def check_frame_rate(frame_count: int, seconds: float) -> None:
    if frame_count > 1.02 * MAX_FPS * seconds + 1:
        raise VideoError(
            f"its frame rate of about {frame_count / seconds:.0f} fps exceeds the limit of "
            f"{MAX_FPS}; its timestamps may be wrong, so export it again at its actual frame rate"
        )
