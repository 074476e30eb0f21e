import pytest
from pydantic import TypeAdapter, ValidationError

from affray.utils.validation_errors import MAX_REPORTED_ERRORS, format_validation_errors


def test_format_validation_errors_many_errors_truncates_and_omits_input_values():
    with pytest.raises(ValidationError) as error_info:
        TypeAdapter(dict[str, list[int]]).validate_python({"ports": ["secret"] * 50})
    message = format_validation_errors(error_info.value.errors(), lambda location: location)
    assert message.startswith("ports.0: Input should be") and "secret" not in message
    assert len(message.split("; ")) == MAX_REPORTED_ERRORS


def test_format_validation_errors_no_selected_keys_returns_only_the_message():
    errors = [{"loc": ("body",), "msg": "Value error, width must be even"}]
    assert format_validation_errors(errors, lambda location: location[1:]) == "width must be even"
