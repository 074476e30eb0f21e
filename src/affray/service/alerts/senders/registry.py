"""Creating the sender for an alert target.

A target whose settings have `kind = "x"` uses the class that the module `senders/x.py` registers.
That module is imported on first use, because libraries such as Apprise are slow to load.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeVar

from affray.service.alerts.senders.base import AlertSender
from affray.service.settings.alert_targets import AlertTarget
from affray.service.storage.data_directory import DataDirectory

_SenderFactory = Callable[[Any, DataDirectory], AlertSender]
_FactoryT = TypeVar("_FactoryT", bound=_SenderFactory)

_SENDER_FACTORIES: dict[str, _SenderFactory] = {}


def register_sender(kind: str) -> Callable[[_FactoryT], _FactoryT]:
    """Return a decorator for the sender class of `kind`, which takes settings and a directory."""

    def add_factory(factory: _FactoryT) -> _FactoryT:
        _SENDER_FACTORIES[kind] = factory
        return factory

    return add_factory


def create_sender(target: AlertTarget, data_directory: DataDirectory) -> AlertSender:
    if target.kind not in _SENDER_FACTORIES:
        import_module(f"{__package__}.{target.kind}")
    return _SENDER_FACTORIES[target.kind](target, data_directory)
