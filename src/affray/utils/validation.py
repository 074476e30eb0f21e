"""Validating untyped values against a dataclass."""

from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from affray.utils.validation_errors import format_validation_errors

T = TypeVar("T")


def validate_fields(target_type: type[T], fields: object) -> T:
    """Return `fields` as a `target_type`, or raise a ValueError that names the invalid fields."""
    try:
        return TypeAdapter(target_type).validate_python(fields)
    except ValidationError as error:
        message = format_validation_errors(error.errors(), lambda location: location[-1:])
        raise ValueError(message) from error
