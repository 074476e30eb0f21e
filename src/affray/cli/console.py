"""Messages and progress bars. They go to stderr, so that stdout contains only results."""

import io
import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from affray.utils.formatting import escape_control_characters


def print_message(message: str) -> None:
    print(escape_control_characters(message), file=sys.stderr)


def configure_stdout(**settings: Any) -> None:
    """Apply `settings` to stdout. If redirected on Windows, it has a legacy encoding and CRLF."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(**settings)


class StderrHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print_message(record.getMessage())


@contextmanager
def show_progress_bar(description: str) -> Iterator[Callable[[float, float], None]]:
    """Yield `update_progress(completed, total)`. The bar is shown only if stderr is a terminal."""
    if not sys.stderr.isatty():
        yield lambda completed, total: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # Results that go to the same terminal are printed above the bar. Piped ones are unchanged.
    console = Console(stderr=True, soft_wrap=True)
    with Progress(console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task_id = bar.add_task(description, total=None)
        yield lambda completed, total: bar.update(task_id, completed=completed, total=total)
