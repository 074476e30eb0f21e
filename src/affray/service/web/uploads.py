"""Receiving uploaded clips, and transcoding them one at a time."""

import asyncio
import os
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import IO

from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect

from affray.errors import StorageError, VideoError
from affray.service.cameras.manual_incidents import check_free_space, create_incident_from_upload
from affray.service.cameras.worker import CameraWorker
from affray.service.storage.audit import Actor
from affray.service.storage.store import Store

MAX_UPLOAD_BYTES = 200_000_000
MAX_PENDING_UPLOADS = 4
READ_TIMEOUT_SECONDS = 60.0
_STOP_POLL_SECONDS = 0.2


class UploadQueue:
    """Only `stop` may be called from outside the event loop."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.pending_count = 0
        self._stopped = threading.Event()
        # Transcoding has a lower priority than the cameras. On Linux, niceness is per thread.
        self._executor = ThreadPoolExecutor(1, "upload", os.nice, (19,))

    def stop(self) -> None:
        """Make every pending upload fail with status 503 and delete its files."""
        self._stopped.set()

    async def store_clip(self, request: Request, camera: CameraWorker, actor: Actor) -> str:
        """Store the body of `request` as a missed fight, and return the incident's id."""
        self._check_can_continue(int(request.headers.get("content-length", 0)))
        if self.pending_count >= MAX_PENDING_UPLOADS:
            detail = f"{MAX_PENDING_UPLOADS} uploads are in progress. Try again in a minute."
            raise HTTPException(429, detail, {"retry-after": "60"})
        self.pending_count += 1
        try:
            with tempfile.NamedTemporaryFile(
                dir=self._store.data_directory.media_directory, suffix=".draft"
            ) as file:
                await self._receive_body(request, file)
                arguments = camera, self._store, actor, Path(file.name), self._check_can_continue
                future = self._executor.submit(create_incident_from_upload, *arguments)
                return await asyncio.wrap_future(future)
        except (ClientDisconnect, TimeoutError) as error:
            raise HTTPException(408, "The upload was interrupted. Send it again.") from error
        except VideoError as error:
            raise VideoError(f"That clip cannot be used: {error}.") from error
        except OSError as error:
            raise StorageError(f"That clip cannot be stored: {error.strerror}.") from error
        finally:
            self.pending_count -= 1

    def _check_can_continue(self, byte_count: int = 0) -> None:
        if self._stopped.is_set():
            raise HTTPException(503, "The service is stopping. Upload the clip again afterwards.")
        check_free_space(self._store, byte_count)

    async def _receive_body(self, request: Request, file: IO[bytes]) -> None:
        chunks = request.stream()
        while True:
            read_task = asyncio.ensure_future(anext(chunks, None))
            try:
                async with asyncio.timeout(READ_TIMEOUT_SECONDS):
                    while not read_task.done() and not self._stopped.is_set():
                        await asyncio.wait([read_task], timeout=_STOP_POLL_SECONDS)
                self._check_can_continue()
            finally:
                read_task.cancel()
            if (chunk := read_task.result()) is None:
                break
            await asyncio.to_thread(file.write, chunk)
        await asyncio.to_thread(file.flush)
