import numpy as np
import pytest

from affray.video.live.parameter_sets import CODECS, ParameterSetTracker


@pytest.mark.parametrize("codec", CODECS)
def test_convert_packet_random_bytes_returns_data(codec):
    byte_values = np.array([0, 0, 1, 8, 9, 68, 70], np.uint8)
    for extradata, data in np.random.default_rng(0).choice(byte_values, (500, 2, 30)):
        tracker = ParameterSetTracker(codec, extradata.tobytes())
        assert tracker.convert_packet(data.tobytes(), is_keyframe=True)
