"""Reconciling the media files with the database, which may be older or newer than the files."""

import json
import logging

from sqlalchemy import select, update

from affray.service.storage.data_directory import DataDirectory
from affray.service.storage.database import Database
from affray.service.storage.incidents import IS_PROTECTED
from affray.service.storage.tables import IncidentRow, RetentionClockRow
from affray.utils.filesystem import write_atomically
from affray.utils.formatting import format_count

log = logging.getLogger(__name__)

_PROTECTED_FILE_NAME = "protected-incidents.json"


def delete_temporary_files(data_directory: DataDirectory) -> None:
    """Delete an earlier run's temporary files. Call this with the lock, before any write."""
    for path in (
        *data_directory.path.glob("*.draft"),
        *data_directory.media_directory.glob("*.draft"),
    ):
        if path.is_file():
            path.unlink()
            log.info("Deleted the temporary file %s", path)


def report_orphaned_files(data_directory: DataDirectory, database: Database) -> None:
    """Log the files that have no row. They are never deleted, because they may be evidence."""
    with database.begin_read() as session:
        known_ids = set(session.scalars(select(IncidentRow.id)))
    names = sorted(path.name for path in data_directory.media_directory.iterdir())
    if orphaned_names := [name for name in names if name.partition(".")[0] not in known_ids]:
        log.warning(
            "%s has %s that the database does not list, such as %s. The database may have been "
            "lost or replaced by an older one. Retention never deletes such files: restore the "
            "database, or move or delete them",
            data_directory.media_directory,
            format_count(len(orphaned_names), "file"),
            orphaned_names[0],
        )


def find_outdated_incidents(data_directory: DataDirectory, database: Database) -> list[str]:
    """Return the ids of the incidents whose files have disappeared or reappeared."""
    names = {path.name for path in data_directory.media_directory.iterdir()}
    ids_with_files = {name.partition(".")[0] for name in names}
    query = select(IncidentRow.id, IncidentRow.picture, IncidentRow.clip, IncidentRow.preview)
    outdated_ids = []
    with database.begin_read() as session:
        for incident_id, *files in session.execute(query.where(IncidentRow.media_bytes >= 0)):
            if missing_names := [name for name in files if name and name not in names]:
                log.error("Incident %s is missing %s", incident_id, " and ".join(missing_names))
            if missing_names or (incident_id in ids_with_files and not any(files)):
                outdated_ids.append(incident_id)
    return outdated_ids


class ProtectedIncidentFile:
    """The protected incidents' ids, in a file that outlasts a restore of the database alone."""

    def __init__(self, data_directory: DataDirectory, database: Database) -> None:
        self._path, self._database = data_directory.path / _PROTECTED_FILE_NAME, database
        self._saved_ids: list[str] | None = None

    def restore_protection(self) -> None:
        """If the database is older than the file, set `keep` on the incidents in the file."""
        try:
            content = json.loads(self._path.read_bytes())
            saved_time, saved_ids = float(content["trusted_time"]), list(content["ids"])
        except FileNotFoundError:
            return
        except (ValueError, KeyError, TypeError):
            log.warning("%s is damaged, and will be replaced", self._path)
            return
        with self._database.begin_write() as session:
            if (session.scalar(select(RetentionClockRow.trusted_time)) or 0) >= saved_time:
                return
            unprotected_ids = set(session.scalars(select(IncidentRow.id).where(~IS_PROTECTED)))
            for incident_id in unprotected_ids.intersection(saved_ids):
                session.execute(update(IncidentRow).filter_by(id=incident_id).values(keep=True))
                log.warning("Keeping incident %s, which a newer database protected", incident_id)

    def save_ids(self) -> None:
        """Write the file if the set of protected incidents has changed."""
        with self._database.begin_read() as session:
            ids = sorted(session.scalars(select(IncidentRow.id).where(IS_PROTECTED)))
            trusted_time = session.scalar(select(RetentionClockRow.trusted_time))
        if ids != self._saved_ids:
            write_atomically(
                self._path, json.dumps({"trusted_time": trusted_time, "ids": ids}).encode()
            )
            self._saved_ids = ids
