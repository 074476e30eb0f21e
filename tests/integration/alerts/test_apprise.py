"""Email and chat through Apprise, against SMTP and HTTP servers on loopback."""

import json
from contextlib import ExitStack

import pytest
from apprise.plugins.slack import NotifySlack
from apprise.plugins.telegram import NotifyTelegram
from apprise.url import URLBase
from pydantic import ValidationError

from affray.service.alerts import delivery
from affray.service.alerts.dispatcher import AlertDispatcher
from affray.service.alerts.senders.base import DeliveryError, PartialDeliveryError
from affray.service.alerts.senders.registry import create_sender
from affray.service.events import Event
from affray.service.settings.alert_targets import AppriseSettings
from tests.support.alerts import UNSAFE_CAMERA_NAME, QuietHandler, SmtpServer, make_event
from tests.support.servers import HttpServer, wait_until

VALID_ADDRESS, INVALID_ADDRESS = "guard@example.org", "unknown@example.org"


@pytest.fixture(autouse=True)
def disable_delays(monkeypatch):
    monkeypatch.setattr(URLBase, "throttle", lambda *_, **__: None)
    monkeypatch.setattr(delivery, "_MIN_BACKOFF_SECONDS", 0.005)


@pytest.fixture(autouse=True)
def write_snapshot(data_directory):
    (data_directory.media_directory / "1.jpg").write_bytes(b"snapshot")


@pytest.fixture
def smtp_server(start_server):
    return start_server(SmtpServer([INVALID_ADDRESS], accepts_images=False))


@pytest.mark.parametrize("has_snapshot", [False, True])
def test_email_late_event_states_delay_and_attaches_snapshot_if_enabled(
    has_snapshot, start_server, data_directory
):
    server = SmtpServer()
    target = AppriseSettings(apprise=f"{server.url}&to={VALID_ADDRESS}", picture=has_snapshot)
    sender = create_sender(target, data_directory)
    event = make_event(age_seconds=3 * 3600, camera=UNSAFE_CAMERA_NAME)
    with pytest.raises(DeliveryError):
        sender.send_event(event)
    start_server(server)
    sender.send_event(event)
    (message,) = server.messages
    assert message["subject"] == f"Possible fight at {UNSAFE_CAMERA_NAME}"
    assert "3 hours late" in message.get_body(["plain"]).get_content()
    assert message.get_body(["html"]) is None
    attachments = [part.get_content() for part in message.walk() if part.get_filename()]
    assert attachments == [b"snapshot"] * has_snapshot


def test_email_one_invalid_recipient_others_get_each_event_once(smtp_server, data_directory):
    target = AppriseSettings(apprise=f"{smtp_server.url}&to={INVALID_ADDRESS},{VALID_ADDRESS}")
    events, completed_events = [Event("camera.offline", "a"), Event("camera.online", "a")], []
    with ExitStack() as stack:
        dispatcher = AlertDispatcher(
            data_directory, lambda _, event: completed_events.append(event)
        )
        stack.callback(dispatcher.close, 0)
        dispatcher.configure_targets([target])
        dispatcher.send_events(target.key, events)
        worker = dispatcher.workers[target.key]
        wait_until(lambda: worker.failure_count >= 6)
        assert smtp_server.recipients == [VALID_ADDRESS] * 2
        assert completed_events == events and INVALID_ADDRESS in worker.last_error
        smtp_server.rejected_addresses.clear()
        wait_until(lambda: not worker.pending_count)
    assert smtp_server.recipients == [VALID_ADDRESS] * 2 + [INVALID_ADDRESS] * 2
    assert completed_events == events


@pytest.mark.parametrize("field", ["cc", "bcc"])
def test_email_invalid_copy_recipient_is_reported_and_not_resent(
    field, smtp_server, data_directory
):
    url = f"{smtp_server.url}&to={VALID_ADDRESS}&{field}={INVALID_ADDRESS}"
    sender, event = create_sender(AppriseSettings(apprise=url), data_directory), make_event()
    with pytest.raises(PartialDeliveryError, match=INVALID_ADDRESS):
        sender.send_event(event)
    sender.send_event(event)
    assert smtp_server.recipients == [VALID_ADDRESS]


def test_email_rejected_snapshot_sends_text_and_fails_check(smtp_server, data_directory, caplog):
    target = AppriseSettings(apprise=f"{smtp_server.url}&to={VALID_ADDRESS}", picture=True)
    sender = create_sender(target, data_directory)
    sender.send_event(make_event())
    assert smtp_server.recipients == [VALID_ADDRESS]
    assert "without its snapshot" in caplog.text
    with pytest.raises(DeliveryError, match="with a snapshot failed"):
        sender.send_test(Event("test", "test"))


@pytest.mark.parametrize("login", ["affray@", "affray:old@", "me%40example.org@", ""])
def test_email_password_key_with_symbols_arrives_unchanged(login, smtp_server, data_directory):
    password = r"100%41 @#/?:&+\1"
    url = smtp_server.url.replace("://", f"://{login}") + f"&to={VALID_ADDRESS}"
    target = AppriseSettings(apprise=url if login else f"{url}&user=affray", password=password)
    create_sender(target, data_directory).send_event(make_event())
    assert smtp_server.passwords == [password]


@pytest.mark.parametrize("password", ["a:b", "a/b", "a?b"])
def test_apprise_settings_unencoded_password_names_password_key(password):
    with pytest.raises(ValidationError, match="in the key password"):
        AppriseSettings(apprise=f"mailtos://affray:{password}@mail.example.org?to={VALID_ADDRESS}")


@pytest.mark.parametrize("service", ["slack", "telegram"])
def test_chat_invalid_channel_and_rejected_snapshot_posts_text_once(
    service, start_server, data_directory, monkeypatch
):
    posted_channels = []

    class Handler(QuietHandler):
        def do_POST(self):
            body, channel = self.rfile.read(int(self.headers["content-length"] or 0)), None
            if self.path.endswith(("chat.postMessage", "sendMessage")):
                payload = json.loads(body)
                channel = str(payload.get("channel") or payload["chat_id"]).lstrip("#")
            is_accepted = channel not in (None, "999")
            if is_accepted:
                posted_channels.append(channel)
            self.send_response(200 if is_accepted else 400)
            self.end_headers()
            self.wfile.write(json.dumps({"ok": is_accepted, "channel": "C1"}).encode())

        do_GET = do_POST

    server = start_server(HttpServer(Handler))
    monkeypatch.setattr(NotifySlack, "api_url", server.url + "/{}")
    monkeypatch.setattr(NotifyTelegram, "notify_url", server.url + "/bot")
    url = "slack://xoxb-1-a/%23111/%23999" if service == "slack" else "tgram://123456789:a/111/999"
    sender = create_sender(AppriseSettings(apprise=url, picture=True), data_directory)
    event = make_event()
    for _ in range(3):
        with pytest.raises(PartialDeliveryError):
            sender.send_event(event)
    assert posted_channels == ["111"]


def test_throttle_rate_limit_over_timeout_raises_without_sleeping(data_directory):
    target = AppriseSettings(apprise=f"{SmtpServer().url}&to={VALID_ADDRESS}")
    with pytest.raises(TimeoutError, match="3600 s"):
        create_sender(target, data_directory)._service.throttle(wait=3600)
