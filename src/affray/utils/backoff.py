"""Exponential back-off."""

_MAX_DOUBLING_COUNT = 64
"""Keeps the power within a float's range after any number of failures."""


def compute_backoff(
    min_delay: float, max_delay: float, *, previous_delay: float = 0.0, failure_count: int = 1
) -> float:
    """Return the delay after `failure_count` more failures, from `min_delay` to `max_delay`.

    Each failure doubles the delay, starting from `previous_delay`.
    """
    next_delay = max(2 * previous_delay, min_delay)
    return min(next_delay * 2.0 ** min(failure_count - 1, _MAX_DOUBLING_COUNT), max_delay)
