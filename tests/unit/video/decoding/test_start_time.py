from datetime import datetime

import pytest

from affray.errors import AffrayError
from affray.video.decoding.start_time import get_start_times


@pytest.mark.parametrize(
    ("name", "pattern"),
    [
        ("NVR_ch1_20260314213000_20260314213500.mp4", "%Y%m%d%H%M%S"),
        ("NVR_ch1_20260314213000_20260314213500.mp4", "%Y%m%d%H%M%S_%Y%m%d%H%M%S"),
        ("20260314213000_20260314213500.mp4", "_%Y%m%d%H%M%S"),
        ("main_20260314213000_x.mp4", "main_%Y%m%d%H%M%S_*"),
        ("2026-03-14/21/lobby/30.00.mp4", "%Y-%m-%d/%H/lobby/%M.%S"),
        ("RecM01_20260314_213000_213500_6D28808.mp4", "%Y%m%d_%H%M%S"),
        ("A260314_213000_213500.264", "%y%m%d_%H%M%S"),
        ("ch0120260314213000.mp4", "%Y%m%d%H%M%S"),
        ("14 Mar 2026 9.30.00 PM.mp4", "%d %b %Y %I.%M.%S %p"),
    ],
)
def test_get_start_times_recorder_name_gives_start(name, pattern):
    files = [name, "index.dat", "00010000123000000.mp4"]
    assert get_start_times(pattern, files) == {name: datetime(2026, 3, 14, 21, 30)}


@pytest.mark.parametrize("text", ["%Y%m%d%", "%Y%m%d%Q", "%H%M", "(%Y%m%d[", "9999-12-31 23:59:59"])
def test_get_start_times_invalid_text_raises_affray_error(text):
    with pytest.raises(AffrayError):
        get_start_times(text, ["20260314.mp4"])
