"""The query that selects the training data of a site model."""

from collections.abc import Sequence

from sqlalchemy import RowMapping, select
from sqlalchemy.orm import Session

from affray.service.storage.tables import IncidentRow


def list_reviewed_incidents(session: Session, limit: int) -> Sequence[RowMapping]:
    """Return the newest `limit` incidents that have a verdict and a clip, oldest first."""
    query = select(IncidentRow.__table__).where(
        IncidentRow.verdict.is_not(None), IncidentRow.clip.is_not(None), IncidentRow.media_bytes > 0
    )
    rows = session.execute(query.order_by(IncidentRow.started_at.desc()).limit(limit))
    return rows.mappings().all()[::-1]
