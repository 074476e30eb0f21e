from affray.detection.peak_scores import count_alarms, encode_peaks, find_threshold


def test_count_alarms_min_duration_counts_from_first_slot_above_threshold():
    scores = [0.4, 0.4, 0.9, 0, 0, 0, 0, 0.9, 0.4, 0.4]
    peaks = encode_peaks(range(0, 20, 2), scores)
    assert [count_alarms(peaks, 0.5, duration) for duration in (0, 5, 7)] == [2, 1, 0]


def test_find_threshold_ignores_low_thresholds_at_which_alarms_merge():
    scores = [0.9 if index % 20 == 0 else 0.4 for index in range(200)]
    peaks = encode_peaks(range(0, 400, 2), scores)
    assert count_alarms(peaks, 0.3) == 1
    assert find_threshold(peaks, 5) == 0.905
