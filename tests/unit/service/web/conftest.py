import pytest

from tests.support.web import run_web_server


@pytest.fixture(scope="module")
def web_server(motion_model, tmp_path_factory):
    with run_web_server(tmp_path_factory.mktemp("web"), motion_model) as web_server:
        yield web_server
