import pytest

from tests.support.cameras import write_room_video
from tests.support.servers import WebhookReceiver


@pytest.fixture(scope="session")
def fight_video(tmp_path_factory):
    return write_room_video(tmp_path_factory.mktemp("video") / "fight.mp4", 4, (0, 4))


@pytest.fixture
def receiver(start_server):
    return start_server(WebhookReceiver())
