import sys
from types import SimpleNamespace

from affray.service.alerts import senders
from affray.service.alerts.senders import registry
from tests.support.alerts import make_event

SENDER_MODULE_SOURCE = """
from affray.service.alerts.senders.base import AlertSender
from affray.service.alerts.senders.registry import register_sender

@register_sender("recorder")
class RecorderSender(AlertSender):
    def __init__(self, settings, data_directory):
        self._events = settings.events

    def send_event(self, event):
        self._events.append(event)
"""


def test_create_sender_new_kind_needs_only_its_module(data_directory, tmp_path, monkeypatch):
    (tmp_path / "recorder.py").write_text(SENDER_MODULE_SOURCE)
    monkeypatch.setattr(senders, "__path__", [str(tmp_path)])
    monkeypatch.setattr(registry, "_SENDER_FACTORIES", {})
    target = SimpleNamespace(kind="recorder", events=[])
    sender = registry.create_sender(target, data_directory)
    del sys.modules[type(sender).__module__]
    sender.send_test(event := make_event())
    assert target.events == [event]
