from affray.utils.backoff import compute_backoff


def test_compute_backoff_failure_count_doubles_delay_up_to_maximum():
    delays = [compute_backoff(0.5, 5, failure_count=count) for count in (1, 2, 3, 4, 5, 10_000)]
    assert delays == [0.5, 1, 2, 4, 5, 5]


def test_compute_backoff_previous_delay_is_doubled_within_limits():
    delays = [compute_backoff(1, 16, previous_delay=delay) for delay in (0, 0.3, 3, 900)]
    assert delays == [1, 1, 6, 16]
