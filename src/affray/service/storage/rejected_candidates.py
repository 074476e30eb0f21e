"""Reading and deleting the stored candidates that the verifier rejected."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import RowMapping, delete, func, select
from sqlalchemy.orm import Session

from affray.errors import NotFoundError
from affray.service.storage.tables import RejectedCandidateRow as Row

MAX_COUNT_PER_CAMERA = 200
"""With their snapshots, these rows use a few megabytes of the database."""

_SUMMARY_COLUMNS = [column for column in Row.__table__.c if column.key != "picture"]


def list_newest(session: Session, limit: int, camera: str | None = None) -> Sequence[RowMapping]:
    query = select(*_SUMMARY_COLUMNS).order_by(Row.started_at.desc()).limit(limit)
    if camera is not None:
        query = query.filter_by(camera=camera)
    return session.execute(query).mappings().all()


def read_snapshot(session: Session, candidate_id: str) -> bytes:
    if snapshot := session.scalar(select(Row.picture).filter_by(id=candidate_id)):
        return snapshot
    raise NotFoundError(f"There is no snapshot of the rejected candidate {candidate_id}.")


def delete_expired_candidates(session: Session, cutoff: datetime) -> None:
    """Delete the candidates before `cutoff`, and each camera's oldest above the maximum count."""
    rank = func.row_number().over(partition_by=Row.camera, order_by=Row.started_at.desc())
    ranked_rows = select(Row.id, rank.label("rank")).subquery()
    excess_ids = select(ranked_rows.c.id).where(ranked_rows.c.rank > MAX_COUNT_PER_CAMERA)
    session.execute(delete(Row).where((Row.started_at < cutoff) | Row.id.in_(excess_ids)))
