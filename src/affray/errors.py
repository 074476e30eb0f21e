"""Exceptions whose message is written for the user."""

from collections.abc import Iterator
from contextlib import contextmanager

_MODULES_BY_EXTRA = {
    "train": "lightning onnx onnxscript sklearn timm torch torchvision",
    "cluster": "dask distributed",
}


class AffrayError(Exception):
    """An error that the user can correct. The message states the cause and the remedy."""


class VideoError(AffrayError):
    """A video file or stream cannot be read or analysed."""


class CameraAuthError(VideoError):
    """A camera rejected the user name or the password."""


class SettingsError(AffrayError):
    """The service's settings are invalid."""


class StorageError(AffrayError):
    """The service's data directory cannot be used."""


class NotFoundError(AffrayError):
    """The service has no resource with the requested name or identifier."""


class ModelError(AffrayError):
    """A model cannot be loaded or run."""


class DatasetError(AffrayError):
    """A labelled dataset is invalid."""


class ClusterError(AffrayError):
    """A distributed scan cannot continue."""


@contextmanager
def require_extra(name: str) -> Iterator[None]:
    """Convert a failed import of a module of the extra `name` to installation instructions."""
    try:
        yield
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in _MODULES_BY_EXTRA[name].split():
            raise
        raise AffrayError(
            f"This needs {error.name}, which comes with the {name} extra. "
            f'In a copy of Affray\'s repository, run: pip install ".[{name}]"'
        ) from error
