"""The inference back ends, registered by module name.

Each module except `base` is a back end, whose name is the module's with `-` for `_`. It defines
`create_backend(directory: ModelDirectory, device: str) -> Backend`, and is imported only when it
is selected, so its dependencies can be optional.
"""

import pkgutil
from importlib import import_module

from affray.errors import ModelError
from affray.inference.backends.base import Backend
from affray.inference.model_directory import ModelDirectory


def list_backend_names() -> list[str]:
    modules = pkgutil.iter_modules(__path__)
    return sorted(module.name.replace("_", "-") for module in modules if module.name != "base")


def load_backend(name: str, directory: ModelDirectory, device: str) -> Backend:
    """Import the back end `name`, and load the model in `directory` on `device`."""
    if name not in (names := list_backend_names()):
        raise ModelError(f"There is no back end {name!r}. Choose from: {', '.join(names)}.")
    module = import_module(f"{__name__}.{name.replace('-', '_')}")
    backend: Backend = module.create_backend(directory, device)
    return backend
