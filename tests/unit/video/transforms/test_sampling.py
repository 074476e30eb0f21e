from itertools import accumulate, pairwise

from hypothesis import given
from hypothesis import strategies as st

from affray.video.decoding.reader import Frame
from affray.video.limits import MAX_FRAME_HOLD_SECONDS, MAX_FRAME_INTERVAL_SECONDS
from affray.video.transforms.sampling import FrameSampler

FPS = 7.5
REGULAR_INTERVALS = st.floats(0.004, MAX_FRAME_INTERVAL_SECONDS)


def build_frames(intervals):
    return [Frame(time, None, 1.0) for time in accumulate(intervals, initial=0.0)]


@given(st.lists(REGULAR_INTERVALS | st.floats(0.3, 9), max_size=80))
def test_sample_frames_any_intervals_yields_each_index_once_with_nearby_frame(intervals):
    frames, sampler = build_frames(intervals), FrameSampler(FPS)
    samples = list(sampler.sample_frames(frames))
    assert all(earlier < later for (earlier, _), (later, _) in pairwise(samples))
    assert all(abs(index / FPS - frame.time) <= MAX_FRAME_HOLD_SECONDS for index, frame in samples)
    assert sampler.gap_seconds + sampler.low_rate_seconds <= frames[-1].time + 1e-6


@given(st.lists(REGULAR_INTERVALS, min_size=1, max_size=80))
def test_sample_frames_regular_intervals_yields_every_index_with_nearest_frame(intervals):
    frames = build_frames(intervals)
    samples = list(FrameSampler(FPS).sample_frames(frames))
    assert [index for index, _ in samples] == list(range(len(samples)))
    assert len(samples) >= frames[-1].time * FPS
    for index, sampled_frame in samples:
        min_distance = min(abs(index / FPS - frame.time) for frame in frames)
        assert abs(index / FPS - sampled_frame.time) <= min_distance + 3e-3
