import pytest

from affray.service.alerts.delivery import compute_retry_delay


@pytest.mark.parametrize(("event_age", "max_delay"), [(0, 15), (600, 60), (86400, 300)])
def test_compute_retry_delay_many_failures_has_jitter_and_age_limit(event_age, max_delay):
    delays = {compute_retry_delay(10_000, event_age) for _ in range(20)}
    assert len(delays) > 1 and max_delay / 2 <= min(delays) <= max(delays) <= max_delay
