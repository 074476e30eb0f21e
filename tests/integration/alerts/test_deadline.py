import ssl
import threading
import time
from contextlib import suppress

import pytest
import trustme

from affray.service.alerts.senders import apprise, webhook
from affray.service.alerts.senders.base import DeliveryError
from affray.service.alerts.senders.registry import create_sender
from affray.service.settings.alert_targets import AppriseSettings, WebhookSettings
from tests.support.alerts import QuietHandler, make_event
from tests.support.servers import HttpServer


@pytest.mark.parametrize("client", ["webhook", "webhook over TLS", "heartbeat", "apprise"])
def test_enforce_deadline_endless_response_fails_and_closes_connection(
    client, start_server, data_directory, monkeypatch, tmp_path
):
    disconnected, uses_tls = threading.Event(), "TLS" in client
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "ca.pem"))

    class Handler(QuietHandler):
        def setup(self):
            if uses_tls:
                self.request = context.wrap_socket(self.request, server_side=True)
            super().setup()

        def handle(self):
            self.rfile.readline()
            with suppress(OSError):
                self.wfile.write(b"HTTP/1.1 200 OK\r\nx-padding: ")
                while True:
                    self.wfile.write(b"x")
                    time.sleep(0.02)
            disconnected.set()

    url = start_server(HttpServer(Handler)).url.replace("http", "https" if uses_tls else "http")
    for module in (webhook, apprise):
        monkeypatch.setattr(module, "TIMEOUT_SECONDS", 1)
    target = WebhookSettings(webhook=url)
    if client == "apprise":
        target = AppriseSettings(apprise=url.replace("http", "json"))
    with pytest.raises(DeliveryError, match="no complete response in 1 s"):
        if client == "heartbeat":
            webhook.send_request("GET", target.webhook)
        else:
            create_sender(target, data_directory).send_event(make_event())
    assert disconnected.wait(30)
