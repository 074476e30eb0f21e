import pytest

from affray.datasets.time_ranges import parse_time


@pytest.mark.parametrize(
    ("text", "expected_seconds"),
    [("75", 75), ("75,5", 75.5), ("12.5 s", 12.5), ("1:15", 75), ("90:00", 5400),
     ("01:02:03.5", 3723.5)],
)  # fmt: skip
def test_parse_time_supported_format_returns_seconds(text, expected_seconds):
    assert parse_time(text) == expected_seconds


@pytest.mark.parametrize("text", ["", "-3", "1:75", "1:5", "1:75:00", "nan", "1e3", "9:30 PM"])
def test_parse_time_invalid_text_is_rejected(text):
    with pytest.raises(ValueError, match="is invalid"):
        parse_time(text)
