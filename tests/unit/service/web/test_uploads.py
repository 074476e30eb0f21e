"""Uploads on a full disk, under load and during shutdown."""

import http.client
import threading
from contextlib import ExitStack, closing

import pytest

from affray.service.storage.accounts import create_token
from affray.service.storage.data_directory import DataDirectory
from affray.service.web import uploads
from affray.video.encoding.writer import VideoWriter
from tests.support.servers import wait_until


@pytest.fixture(scope="module")
def viewer_token(web_server):
    with web_server.app_state.database.begin_write() as session:
        return create_token(session, "uploader", "viewer")


@pytest.fixture
def upload_queue(web_server):
    """A new queue for each test, because a stopped queue cannot be restarted."""
    web_server.app_state.uploads = uploads.UploadQueue(web_server.app_state.store)
    return web_server.app_state.uploads


@pytest.fixture
def start_upload(web_server, viewer_token, upload_queue):
    with ExitStack() as stack:

        def send_request(body, content_length):
            address = web_server.url.removeprefix("http://")
            connection = http.client.HTTPConnection(address, timeout=60)
            headers = {"authorization": f"Bearer {viewer_token}", "content-length": content_length}
            connection.request("POST", "/api/cameras/upload?camera=camera1", body, headers)
            return stack.enter_context(closing(connection))

        yield send_request


def list_media_files(web_server):
    return list(web_server.app_state.store.data_directory.media_directory.iterdir())


def test_upload_without_free_space_is_rejected_before_its_body(start_upload, monkeypatch):
    monkeypatch.setattr(DataDirectory, "has_free_space", lambda _, byte_count=0: byte_count < 1000)
    response = start_upload(b"", 1000).getresponse()
    assert response.status == 503 and b"nearly full" in response.read()


def test_upload_queue_full_rejects_more_and_stop_cancels_the_rest(
    start_upload, upload_queue, web_server
):
    connections = [start_upload(b"x", 100) for _ in range(uploads.MAX_PENDING_UPLOADS)]
    wait_until(lambda: upload_queue.pending_count == len(connections))
    assert start_upload(b"x", 100).getresponse().status == 429
    connections.pop().close()
    wait_until(lambda: upload_queue.pending_count == len(connections))
    upload_queue.stop()
    assert {connection.getresponse().status for connection in connections} == {503}
    assert list_media_files(web_server) == []


def test_upload_stalled_body_times_out(start_upload, monkeypatch):
    monkeypatch.setattr(uploads, "READ_TIMEOUT_SECONDS", 0.1)
    assert start_upload(b"x", 100).getresponse().status == 408


def test_upload_stop_during_transcoding_leaves_no_file(
    start_upload, upload_queue, web_server, monkeypatch
):
    write_frame, thread_names = VideoWriter.write_frame, []

    def write_frame_and_stop(*arguments):
        thread_names.append(threading.current_thread().name)
        write_frame(*arguments)
        upload_queue.stop()

    monkeypatch.setattr(VideoWriter, "write_frame", write_frame_and_stop)
    body = web_server.video_path.read_bytes()
    assert start_upload(body, len(body)).getresponse().status == 503
    assert thread_names == ["upload_0"]
    assert list_media_files(web_server) == []
