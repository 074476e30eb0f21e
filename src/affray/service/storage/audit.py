"""The audit log of views, reviews, exports, changes and deletions."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from affray.service.storage.incidents import serialize_row
from affray.service.storage.tables import AuditRow
from affray.utils.time import get_utc_now


@dataclass(frozen=True)
class Actor:
    """The user, token or command that performs an action."""

    name: str
    role: str
    address: str = ""

    def build_audit_entry(self, action: str, subject: str = "", **details: Any) -> dict[str, Any]:
        """Return the columns of an `AuditRow`."""
        actor_columns = {"at": get_utc_now(), "who": self.name, "address": self.address}
        return actor_columns | {"action": action, "subject": subject, "details": details}

    def record_action(
        self, session: Session, action: str, subject: str = "", **details: Any
    ) -> None:
        """Add an entry in `session`, so that it is committed atomically with the change."""
        session.add(AuditRow(**self.build_audit_entry(action, subject, **details)))


record_command = Actor("(command line)", "admin").record_action


def list_audit_entries(session: Session, limit: int, before: int | None) -> list[dict[str, Any]]:
    """Return up to `limit` entries whose `number` is less than `before`, newest first."""
    query = select(AuditRow.__table__).order_by(AuditRow.number.desc()).limit(limit)
    if before is not None:
        query = query.where(AuditRow.number < before)
    return [serialize_row(row) for row in session.execute(query).mappings()]
