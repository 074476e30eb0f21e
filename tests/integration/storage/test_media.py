from affray.service.storage.media import MediaFinalizer
from tests.support.cameras import write_room_video
from tests.support.servers import wait_until


def test_request_preview_missing_file_is_created_and_counted(data_directory):
    clip_path = write_room_video(data_directory.media_directory / "a.mp4", 1, codec="libx265")
    clip_bytes, saved_columns = clip_path.stat().st_size, []
    finalizer = MediaFinalizer(data_directory, lambda _, columns: saved_columns.append(columns))
    finalizer.finalize_incident("a")
    wait_until(lambda: saved_columns)
    assert saved_columns[0]["media_bytes"] == clip_bytes
    finalizer.request_preview("a", timeout=120).unlink()
    preview_path = finalizer.request_preview("a", timeout=120)
    finalizer.close(0)
    assert saved_columns[-1]["media_bytes"] == clip_bytes + preview_path.stat().st_size
