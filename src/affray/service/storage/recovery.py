"""Completing the records that an earlier run left unfinished."""

import logging
from collections.abc import Collection
from dataclasses import dataclass

from affray.service.storage import incidents, outbox, spill
from affray.service.storage.alert_state import CameraAlertState, read_alert_states
from affray.service.storage.database import Database

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class RecoveredState:
    alert_states: dict[str, CameraAlertState]
    unfinalized_ids: list[str]
    """The incidents whose media files are not yet recorded."""


def recover_database(
    database: Database, targets: Collection[str], timeout: float
) -> RecoveredState:
    """Migrate `database`, load the spill files, and close the incidents that a crash left open.

    Their end events are queued for `targets`. Call this before storing any record of the current
    run, so that every open incident belongs to an earlier one.
    """
    database.upgrade()
    with database.begin_write(timeout) as session:
        spill_paths = spill.load_records(session, database.path.parent)
        for event in incidents.close_open_incidents(session):
            outbox.enqueue_event(session, event, targets)
        state = RecoveredState(read_alert_states(session), incidents.list_unfinalized_ids(session))
    for path in spill_paths:
        try:
            path.unlink()
        except OSError as error:
            log.error("Cannot delete %s, whose records are stored: %s", path, error.strerror)
        else:
            log.info("Stored the records of %s", path)
    return state
