"""The transactional outbox: stored events that are pending delivery to each alert target."""

import logging
from collections import defaultdict
from collections.abc import Collection
from dataclasses import asdict, fields
from datetime import timedelta

from sqlalchemy import delete, func, select, update
from sqlalchemy.orm import Session

from affray.service.events import LIVE_PERIOD_SECONDS, Event
from affray.service.storage.tables import EventRow, OutboxRow, TargetRow
from affray.utils.formatting import format_count
from affray.utils.time import get_utc_now

log = logging.getLogger(__name__)

PAGE_SIZE = 1000
"""The number of a target's oldest events that are held in memory."""


def enqueue_event(session: Session, event: Event, targets: Collection[str]) -> None:
    row = EventRow(**asdict(event))
    session.add_all([row, *(OutboxRow(event=row, target=target) for target in targets)])
    session.flush()


def remove_event(session: Session, event_id: str, target: str) -> None:
    session.execute(delete(OutboxRow).filter_by(event_id=event_id, target=target))


def list_pending_events(session: Session) -> dict[str, list[Event]]:
    """Return the first page of each target's events."""
    targets = session.scalars(select(OutboxRow.target).distinct()).all()
    return defaultdict(list, {target: read_page(session, target)[0] for target in targets})


def read_page(session: Session, target: str) -> tuple[list[Event], int]:
    """Return the oldest events of `target` and those of live incidents, and the count of the rest.

    The events are in order, and none has an earlier event of its subject outside the page.
    """
    query = select(EventRow).join(OutboxRow).where(OutboxRow.target == target)
    live_incident_ids = (
        select(EventRow.incident_id)
        .where(EventRow.incident_id.is_not(None))
        .where(EventRow.raised_at > get_utc_now() - timedelta(seconds=LIVE_PERIOD_SECONDS))
        .order_by(EventRow.raised_at.desc())
        .limit(PAGE_SIZE // 4)
    )
    rows = {
        *session.scalars(query.order_by(EventRow.number).limit(PAGE_SIZE)),
        *session.scalars(query.where(EventRow.incident_id.in_(live_incident_ids))),
    }
    events = [
        Event(**{field.name: getattr(row, field.name) for field in fields(Event)})
        for row in sorted(rows, key=lambda row: row.number)
    ]
    return events, _count_pending_events(session, target) - len(events)


def _count_pending_events(session: Session, target: str) -> int:
    return session.scalar(select(func.count(OutboxRow.target)).filter_by(target=target)) or 0


def set_targets(session: Session, targets: Collection[str]) -> None:
    """Store the keys `targets`.

    A new target inherits the pending events of a removed target of the same kind, so that
    correcting a URL loses no alert.
    """
    stored_keys = set(session.scalars(select(TargetRow.key)))
    new_keys = [key for key in targets if key not in stored_keys]
    for removed_key in sorted(stored_keys - set(targets)):
        kind = removed_key.partition("-")[0]
        if new_key := next((key for key in new_keys if key.partition("-")[0] == kind), None):
            statement = update(OutboxRow).filter_by(target=removed_key).values(target=new_key)
            session.execute(statement.prefix_with("OR REPLACE"))
            new_keys.remove(new_key)
        elif pending_count := _count_pending_events(session, removed_key):
            alerts = format_count(pending_count, "alert")
            log.warning("%s was removed from the settings with %s unsent", removed_key, alerts)
    session.execute(delete(TargetRow).where(TargetRow.key.not_in(targets)))
    session.add_all(TargetRow(key=key) for key in targets if key not in stored_keys)
