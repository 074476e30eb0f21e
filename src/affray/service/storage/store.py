"""The storage components of the service, started and stopped in dependency order."""

import logging
import os
from collections.abc import Callable, Collection
from contextlib import suppress

from affray.service.events import Event
from affray.service.settings.schema import RetentionSettings
from affray.service.storage import reconciliation, spill
from affray.service.storage.data_directory import DataDirectory
from affray.service.storage.database import Database, DatabaseUnavailableError
from affray.service.storage.media import MediaFinalizer
from affray.service.storage.overrides import OverrideCache
from affray.service.storage.retention import RetentionWorker
from affray.service.storage.tokens import TokenStore
from affray.service.storage.writer import DatabaseWriter

log = logging.getLogger(__name__)


class Store:
    def __init__(
        self,
        data_directory: DataDirectory,
        retention: RetentionSettings,
        send_events: Callable[[str, list[Event]], None],
    ) -> None:
        self.data_directory = data_directory
        self.database = Database(data_directory.database_path)
        self.overrides = OverrideCache(self.database)
        self.tokens = TokenStore(data_directory, self.database)
        self.media_finalizer = MediaFinalizer(
            data_directory,
            lambda incident_id, columns: self.writer.save_incident(incident_id, columns),
        )
        self.writer: DatabaseWriter = DatabaseWriter(
            self.database, send_events, self.media_finalizer.finalize_incident
        )
        self.retention_worker = RetentionWorker(data_directory, self.database, retention)

    def start(self, targets: Collection[str]) -> None:
        """Check and recover the data directory, whose lock the caller holds, and start the threads.

        `targets` has the keys of the alert targets. A damaged database raises `StorageError`.
        """
        path = self.data_directory.database_path
        has_database = path.exists() and path.stat().st_size > 0
        if not has_database and any(self.data_directory.media_directory.iterdir()):
            log.error("%s is missing or empty, so a new database replaces it", path)
        reconciliation.delete_temporary_files(self.data_directory)
        with suppress(DatabaseUnavailableError):
            self.database.check_integrity()
        self.writer.start(targets)
        spill.reserve_space(self.data_directory.path)
        with suppress(DatabaseUnavailableError):
            reconciliation.report_orphaned_files(self.data_directory, self.database)
            for incident_id in reconciliation.find_outdated_incidents(
                self.data_directory, self.database
            ):
                self.media_finalizer.finalize_incident(incident_id)
        self.overrides.refresh_cache()
        self.tokens.load_file_token()
        self.retention_worker.start()

    def get_error(self) -> str | None:
        """Return why records or files cannot be stored, in a sentence that contains no path."""
        if not self.data_directory.path.is_dir():
            return "The data directory was moved or deleted, so nothing is being stored."
        if cause := self.writer.error:
            return f"Records are waiting in memory, because they cannot be stored: {cause}."
        if not self.data_directory.has_free_space():
            return "The disk is nearly full, so snapshots and clips are not being stored."
        if not os.access(self.data_directory.media_directory, os.W_OK):
            return "The incidents directory is missing or read-only, so clips are not being stored."
        return None

    def drain_events(self, timeout: float) -> None:
        """Finalize media for up to `timeout` seconds, and send the last events to their targets.

        Deliveries are still recorded until `close`.
        """
        self.retention_worker.close()
        self.media_finalizer.close(timeout)
        self.writer.flush()

    def close(self) -> None:
        self.writer.close()
        self.database.close()
