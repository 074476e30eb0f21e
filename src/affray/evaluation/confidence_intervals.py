"""95% confidence intervals, by cluster bootstrap and for Poisson counts."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import chain
from statistics import NormalDist
from typing import TypeVar

import numpy as np

T = TypeVar("T")
ConfidenceInterval = tuple[float, float]

MIN_CLUSTER_COUNT = 5
"""Resampling fewer clusters gives an interval that is too narrow."""

_RESAMPLE_COUNT = 1000
_TAIL_PROBABILITY = 0.025


def compute_bootstrap_intervals(
    items: Sequence[T],
    get_cluster: Callable[[T], Hashable],
    compute_statistics: Callable[[Sequence[T]], Mapping[str, float | None]],
) -> dict[str, ConfidenceInterval | None]:
    """Return a percentile interval for each statistic, or None with too few clusters.

    Whole clusters of `items` are resampled, because the clips of one camera are not independent.
    """
    items_by_cluster = defaultdict(list)
    for item in items:
        items_by_cluster[get_cluster(item)].append(item)
    clusters = list(items_by_cluster.values())
    intervals: dict[str, ConfidenceInterval | None] = dict.fromkeys(compute_statistics(items))
    if len(clusters) < MIN_CLUSTER_COUNT:
        return intervals
    rng = np.random.default_rng(0)
    replicates = [
        compute_statistics(list(chain.from_iterable(clusters[index] for index in indices.tolist())))
        for indices in rng.integers(len(clusters), size=(_RESAMPLE_COUNT, len(clusters)))
    ]
    for name in intervals:
        if values := [value for replicate in replicates if (value := replicate[name]) is not None]:
            lower, upper = np.quantile(values, [_TAIL_PROBABILITY, 1 - _TAIL_PROBABILITY])
            intervals[name] = float(lower), float(upper)
    return intervals


def compute_poisson_interval(event_count: int) -> ConfidenceInterval:
    """Return Byar's approximate interval, which has a positive width even for `event_count=0`."""

    def compute_bound(count: int, probability: float) -> float:
        z = NormalDist().inv_cdf(probability)
        return count * (1 - 1 / (9 * count) + z / (3 * math.sqrt(count))) ** 3 if count else 0.0

    return (
        compute_bound(event_count, _TAIL_PROBABILITY),
        compute_bound(event_count + 1, 1 - _TAIL_PROBABILITY),
    )
