"""Events and receiving servers for the alert tests."""

import email
import email.policy
from datetime import timedelta
from http.server import BaseHTTPRequestHandler

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from affray.service.events import Event
from affray.utils.time import get_utc_now
from tests.support.servers import HttpServer, Server, find_free_port

UNSAFE_CAMERA_NAME = '../Tür #1/+ <b>"{x}"'
"""It contains characters that are special in paths, MQTT topics, HTML and templates."""


def make_event(incident_id="1", kind="incident.start", age_seconds=0, camera="lobby"):
    details = {"label": "fight", "score": 0.9, "duration": 3, "ended_by": "calm"}
    raised_at = get_utc_now() - timedelta(seconds=age_seconds)
    return Event(kind, camera, details=details, incident_id=incident_id, raised_at=raised_at)


class QuietHandler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass


def make_status_server(status, headers):
    """Return a server that responds to every POST with `status` and `headers`."""

    class Handler(QuietHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["content-length"]))
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()

    return HttpServer(Handler)


class SmtpServer(Server):
    """Accepts any login, and records the messages, recipients and passwords that it receives."""

    def __init__(self, rejected_addresses=(), *, accepts_images=True):
        self.rejected_addresses, self._accepts_images = set(rejected_addresses), accepts_images
        self.messages, self.recipients, self.passwords = [], [], []
        self._controller = Controller(
            self,
            "127.0.0.1",
            find_free_port(),
            server_hostname="test",
            ready_timeout=60,
            authenticator=self._record_login,
            auth_require_tls=False,
        )
        self.url = f"mailto://127.0.0.1:{self._controller.port}?from=a@example.org&mode=insecure"

    def start(self):
        self._controller.start()

    def stop(self):
        self._controller.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.rejected_addresses:
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if b"image/jpeg" in envelope.content and not self._accepts_images:
            return "552 Too large"
        self.recipients += envelope.rcpt_tos
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        self.messages.append(message)
        return "250 OK"

    def _record_login(self, server, session, envelope, mechanism, login):
        self.passwords.append(login.password.decode())
        return AuthResult(success=True)
