"""Affray finds fights in surveillance video, and says when and where."""

from importlib import import_module
from typing import Any

import lazy_loader

from affray.errors import require_extra

# Each name in `__init__.pyi` is imported on first use, so that no unused library is loaded.
_import_attribute, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return import_module("importlib.metadata").version("affray")
    with require_extra("train"):
        return _import_attribute(name)
