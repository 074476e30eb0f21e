"""Spill files, which preserve the records that cannot be stored in the database at shutdown."""

import json
import logging
import os
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from affray.service.events import Event
from affray.service.storage import incidents, outbox
from affray.service.storage.tables import AuditRow, EventRow
from affray.utils.filesystem import write_atomically
from affray.utils.time import generate_id

log = logging.getLogger(__name__)

RESERVE_NAME = "reserve"
_RESERVE_BYTES = 1_000_000


@dataclass
class UnsavedRecords:
    incidents: dict[str, dict[str, Any]] = field(default_factory=dict)
    events: list[tuple[Event, list[str]]] = field(default_factory=list)
    """Pairs of an event and the keys of its targets."""
    deliveries: list[tuple[str, str]] = field(default_factory=list)
    """Pairs of an event's id and a target that accepted it."""
    audit: list[dict[str, Any]] = field(default_factory=list)


def reserve_space(directory: Path) -> None:
    """Occupy disk space that `write_records` frees, so that it succeeds on a full disk."""
    with suppress(OSError):
        if not (directory / RESERVE_NAME).exists():
            write_atomically(directory / RESERVE_NAME, os.urandom(_RESERVE_BYTES))


def write_records(directory: Path, records: UnsavedRecords) -> None:
    """Write `records` to a new file in `directory`, or to the log if that fails."""
    content = asdict(records)
    path = directory / f"unsaved-{generate_id()}.json"
    try:
        (directory / RESERVE_NAME).unlink(missing_ok=True)
        write_atomically(path, _encode_json(content).encode())
    except OSError as error:
        log.error("Cannot write %s: %s. Its records follow", path, error.strerror)
        for table, rows in (content | {"incidents": content["incidents"].items()}).items():
            for row in rows:
                log.error("Not stored in %s: %s", table, _encode_json(row))
    else:
        log.warning("The unsaved records are in %s, and will be stored at the next start", path)


def load_records(session: Session, directory: Path) -> list[Path]:
    """Store the records of every spill file. Return the files, to delete after the commit."""
    loaded_paths = []
    for path in sorted(directory.glob("unsaved-*.json"), key=lambda path: path.stat().st_mtime):
        try:
            records = UnsavedRecords(**json.loads(path.read_bytes(), object_hook=_decode_datetime))
        except (ValueError, TypeError, OSError) as error:
            log.error("Cannot load the records in %s: %s", path, error)
            continue
        for incident_id, columns in records.incidents.items():
            incidents.save_incident(session, incident_id, columns)
        event_rows: list[Any] = records.events
        for columns, targets in event_rows:
            # A crash may have occurred between an earlier commit and the file's deletion.
            if not session.scalar(select(EventRow.id).filter_by(id=columns["id"])):
                outbox.enqueue_event(session, Event(**columns), targets)
        for event_id, target in records.deliveries:
            outbox.remove_event(session, event_id, target)
        session.add_all(AuditRow(**columns) for columns in records.audit)
        loaded_paths.append(path)
    return loaded_paths


def _encode_json(value: object) -> str:
    def encode_value(item: object) -> object:
        return {"$datetime": item.isoformat()} if isinstance(item, datetime) else str(item)

    return json.dumps(value, default=encode_value)


def _decode_datetime(value: dict[str, Any]) -> object:
    return datetime.fromisoformat(value["$datetime"]) if "$datetime" in value else value
