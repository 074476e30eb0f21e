"""Rendering the reports' Jinja templates."""

from datetime import datetime
from importlib.metadata import version
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from affray.utils.formatting import (
    escape_control_characters,
    format_clock_time,
    format_count,
    format_duration,
)


def write_page(directory: Path, template_name: str, **context: object) -> Path:
    """Render `template_name` with `context` to index.html in `directory`, and return its path."""
    environment = Environment(
        loader=PackageLoader("affray.reporting"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        escape_controls=escape_control_characters,
        format_duration=format_duration,
        format_clock_time=format_clock_time,
        format_count=format_count,
    )
    html = environment.get_template(template_name).render(
        version=version("affray"), created_at=datetime.now().astimezone(), **context
    )
    page_path = directory / "index.html"
    page_path.write_text(html, encoding="utf-8")
    return page_path
