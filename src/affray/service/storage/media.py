"""The media files of an incident: their paths, and their finalization after it ends."""

import logging
import queue
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from affray.errors import VideoError
from affray.service.storage.data_directory import DataDirectory
from affray.service.storage.previews import PreviewJob, PreviewQueue
from affray.utils.filesystem import sync_path
from affray.video.encoding.remux import is_browser_playable

log = logging.getLogger(__name__)

SNAPSHOT_SUFFIX = ".jpg"
_PREVIEW_SUFFIX = ".preview.mp4"
_CLIP_SUFFIXES = (".mp4", ".mkv")

NO_MEDIA_COLUMNS: dict[str, Any] = {
    "picture": None,
    "clip": None,
    "preview": None,
    "media_bytes": 0,
}
"""The columns of a finalized incident that has no files."""


def get_media_path(data_directory: DataDirectory, incident_id: str, suffix: str) -> Path:
    return data_directory.media_directory / f"{incident_id}{suffix}"


def delete_media_files(data_directory: DataDirectory, incident_id: str) -> None:
    for suffix in (SNAPSHOT_SUFFIX, _PREVIEW_SUFFIX, *_CLIP_SUFFIXES):
        get_media_path(data_directory, incident_id, suffix).unlink(missing_ok=True)


class MediaFinalizer:
    """Records the media files of each ended incident, and then queues its preview.

    It reads the state from the disk, so it also finalizes the incidents that a crash interrupted.
    """

    def __init__(
        self, data_directory: DataDirectory, save_incident: Callable[[str, dict[str, Any]], None]
    ) -> None:
        """`save_incident` receives an incident's id and its media columns."""
        self._data_directory, self._save_incident = data_directory, save_incident
        self._preview_queue = PreviewQueue(self._record_files)
        self._lock = threading.Lock()
        self._pending_ids: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._thread = threading.Thread(
            target=self._run_finalize_loop, name="media-finalizer", daemon=True
        )
        self._thread.start()

    def finalize_incident(self, incident_id: str) -> None:
        self._pending_ids.put(incident_id)

    def request_preview(self, incident_id: str, timeout: float = 0.0) -> Path | None:
        """Queue a finalized clip's preview if it needs one, and wait up to `timeout` seconds.

        Return the preview's path if it exists by then.
        """
        preview_path = get_media_path(self._data_directory, incident_id, _PREVIEW_SUFFIX)
        clip_path = self._find_clip(incident_id)
        try:
            is_needed = clip_path and not (preview_path.exists() or is_browser_playable(clip_path))
            if clip_path and is_needed and self._data_directory.has_free_space():
                job = PreviewJob(incident_id, clip_path, preview_path)
                self._preview_queue.submit_job(job, timeout)
        except VideoError as error:
            log.warning("Cannot create a preview of incident %s: %s", incident_id, error)
        return preview_path if preview_path.exists() else None

    def close(self, timeout: float) -> None:
        """Wait up to `timeout` seconds for the queued work.

        The next start records any remaining files, and a missing preview is created on request.
        """
        deadline = time.monotonic() + timeout
        self._pending_ids.put(None)
        self._thread.join(timeout)
        self._preview_queue.close(max(0.0, deadline - time.monotonic()))

    def _run_finalize_loop(self) -> None:
        while incident_id := self._pending_ids.get():
            try:
                self._record_files(incident_id)
                self.request_preview(incident_id)
            except Exception:  # The other incidents must still be finalized.
                log.exception("Cannot finalize the files of incident %s", incident_id)

    def _find_clip(self, incident_id: str) -> Path | None:
        paths = (
            get_media_path(self._data_directory, incident_id, suffix) for suffix in _CLIP_SUFFIXES
        )
        return next((path for path in paths if path.exists() and path.stat().st_size), None)

    def _record_files(self, incident_id: str) -> None:
        with self._lock:
            paths = {
                column: get_media_path(self._data_directory, incident_id, suffix)
                for column, suffix in (("picture", SNAPSHOT_SUFFIX), ("preview", _PREVIEW_SUFFIX))
            }
            if clip_path := self._find_clip(incident_id):
                paths["clip"] = clip_path
            else:
                for suffix in _CLIP_SUFFIXES:
                    get_media_path(self._data_directory, incident_id, suffix).unlink(
                        missing_ok=True
                    )
            columns = dict(NO_MEDIA_COLUMNS)
            for column, path in paths.items():
                if path.exists():
                    sync_path(path)
                    columns[column] = path.name
                    columns["media_bytes"] += path.stat().st_size
            self._save_incident(incident_id, columns)
