import pytest

from affray.adaptation.comparison import DetectionCounts, ModelComparison


@pytest.mark.parametrize(
    ("false_alarms", "fights", "training_fights", "expected"),
    [
        ((20, 20, 9), (0, 0, 0), (100, 90, 89), None),
        ((20, 20, 19), (10, 10, 10), (100, 90, 90), "it is not clearly better"),
        ((20, 20, 0), (10, 10, 9), (100, 90, 90), "it finds fewer fights"),
        ((20, 20, 0), (0, 0, 0), (100, 90, 80), "it finds fewer fights"),
    ],
)
def test_objection_is_none_only_for_fewer_errors_and_equal_recall(
    false_alarms, fights, training_fights, expected
):
    all_counts = (DetectionCounts(*counts) for counts in (false_alarms, fights, training_fights))
    assert ModelComparison(*all_counts).objection == expected
