"""The web server and its supervisor, running in the test's own process."""

from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from affray.service.settings.loader import build_settings_from_urls
from affray.service.storage.account_management import create_user
from affray.service.storage.accounts import hash_password
from affray.service.storage.data_directory import DataDirectory
from affray.service.supervisor import ServiceSupervisor
from affray.service.web import server
from affray.service.web.app import create_app
from affray.service.web.dependencies import AppState
from tests.support.cameras import write_room_video

ADMIN_CREDENTIALS = {"name": "admin", "password": "a long password"}


@dataclass(frozen=True)
class WebServer:
    app_state: AppState
    url: str
    video_path: Path
    """The one-second video that `camera1` plays."""


@contextmanager
def run_web_server(directory: Path, model: str):
    """Yield a `WebServer` on loopback, with its data in `directory` and `ADMIN_CREDENTIALS`."""
    video_path = write_room_video(directory / "room.mp4", 1)
    options = {"model": model, "verifier": "none", "web": {"port": 0}}
    settings = build_settings_from_urls([str(video_path)], options)
    data_directory = DataDirectory(directory / "data")
    with ExitStack() as stack:
        stack.enter_context(data_directory.lock_directory())
        listener = stack.enter_context(server.open_listener(settings.web))
        supervisor = stack.enter_context(closing(ServiceSupervisor(settings, data_directory)))
        app_state = AppState(supervisor, synthetic=False)
        with app_state.database.begin_write() as session:
            create_user(session, "admin", "admin", hash_password(ADMIN_CREDENTIALS["password"]))
        stack.enter_context(server.run_server(create_app(app_state), settings.web, listener))
        yield WebServer(app_state, server.get_server_url(settings.web, listener), video_path)
