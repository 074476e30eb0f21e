"""Confidence intervals and paired tests of accuracy."""

from collections.abc import Sequence
from dataclasses import dataclass

from scipy.stats import binomtest


@dataclass(frozen=True)
class PairedTest:
    """McNemar's exact test of two models on the same clips."""

    win_count: int
    """Clips that only the model classifies correctly."""
    loss_count: int
    """Clips that only the baseline classifies correctly."""
    p_value: float


def compute_accuracy_interval(is_correct: Sequence[bool]) -> tuple[float, float]:
    """Return Wilson's 95% interval, which assumes that the clips are independent."""
    low, high = binomtest(sum(is_correct), len(is_correct)).proportion_ci(method="wilson")
    return float(low), float(high)


def run_paired_test(is_correct: Sequence[bool], baseline_is_correct: Sequence[bool]) -> PairedTest:
    pairs = list(zip(is_correct, baseline_is_correct, strict=True))
    win_count, loss_count = pairs.count((True, False)), pairs.count((False, True))
    discordant_count = win_count + loss_count
    p_value = binomtest(win_count, discordant_count).pvalue if discordant_count else 1.0
    return PairedTest(win_count, loss_count, float(p_value))
