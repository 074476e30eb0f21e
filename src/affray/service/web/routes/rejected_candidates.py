"""The candidates that the verifier rejected."""

from typing import Any

from fastapi import APIRouter, Response

from affray.service.storage import rejected_candidates
from affray.service.storage.incidents import serialize_row
from affray.service.web.dependencies import AppStateDep, CurrentActor, PageLimit

router = APIRouter(prefix="/api/rejected")


@router.get("")
def list_rejected_candidates(
    app_state: AppStateDep, camera: str | None = None, limit: PageLimit = 100
) -> list[dict[str, Any]]:
    """Return the rejected candidates, newest first."""
    with app_state.database.begin_read() as session:
        return list(map(serialize_row, rejected_candidates.list_newest(session, limit, camera)))


@router.get("/{candidate_id}/picture", response_class=Response)
def get_candidate_snapshot(
    candidate_id: str, app_state: AppStateDep, actor: CurrentActor
) -> Response:
    with app_state.database.begin_read() as session:
        snapshot = rejected_candidates.read_snapshot(session, candidate_id)
    app_state.log_view(actor, "viewed rejected candidates")
    return Response(snapshot, media_type="image/jpeg")
