import numpy as np
import pytest

from affray.structures.frame_group import FrameGroup
from affray.video.transforms.motion import replace_duplicate_frames


def draw_bar(position):
    """Return an image of a bar, which moves by its own width for each step of `position`."""
    pixels = np.full((32, 64), 100, np.uint8)
    pixels[:, 8 * position : 8 * position + 8] = 200
    return pixels


def build_group(start, positions):
    return FrameGroup(start, start + 1, np.stack(list(map(draw_bar, positions))), (0, 0, 1, 1))


@pytest.mark.parametrize(
    ("previous_positions", "positions"),
    [((0, 1, 2), (3, 3, 4)), ((0, 1, 2), (3, 4, 4)), ((1, 2, 3), (3, 4, 4))],
)
def test_replace_duplicate_frames_duplicate_uses_previous_frame(previous_positions, positions):
    groups = [build_group(0, previous_positions), build_group(1, positions)]
    _, result = replace_duplicate_frames(groups)
    first, middle, last = result.pixels.astype(int)
    assert (middle == draw_bar(3)).all()
    for actual, position in ((first, 2), (last, 4)):
        assert (actual - middle == 0.4 * (draw_bar(position) - middle)).all()


@pytest.mark.parametrize(
    ("previous_positions", "start", "positions"),
    [
        pytest.param((0, 1, 2), 1, (3, 4, 5), id="constant motion"),
        pytest.param((0, 1, 2), 1, (3, 3, 3), id="still scene"),
        pytest.param((3, 3, 3), 1, (3, 3, 4), id="motion onset"),
        pytest.param((0, 1, 2), 5, (3, 3, 4), id="after a gap"),
    ],
)
def test_replace_duplicate_frames_other_group_is_unchanged(previous_positions, start, positions):
    group = build_group(start, positions)
    _, result = replace_duplicate_frames([build_group(0, previous_positions), group])
    assert result is group
