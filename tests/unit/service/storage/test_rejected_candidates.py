from datetime import timedelta

from affray.service.storage import rejected_candidates
from affray.service.storage.tables import RejectedCandidateRow
from affray.utils.time import get_utc_now


def make_candidate_row(camera, age_days):
    start_time = get_utc_now() - timedelta(days=age_days)
    names = {"id": f"{camera}-{age_days}", "camera": camera, "model": "m", "verifier": "v"}
    scores = {"score": 0.1, "detector_score": 0.9, "threshold": 0.5}
    return RejectedCandidateRow(
        started_at=start_time, ended_at=start_time, box=[0, 0, 1, 1], **names, **scores
    )


def test_delete_expired_candidates_limits_age_and_count_per_camera(database, monkeypatch):
    monkeypatch.setattr(rejected_candidates, "MAX_COUNT_PER_CAMERA", 3)
    with database.begin_write() as session:
        session.add_all(make_candidate_row("busy", age_days) for age_days in (1, 2, 3, 4, 5))
        session.add_all(make_candidate_row("quiet", age_days) for age_days in (9, 40))
        rejected_candidates.delete_expired_candidates(session, get_utc_now() - timedelta(days=30))
        remaining_ids = [row["id"] for row in rejected_candidates.list_newest(session, 10)]
    assert remaining_ids == ["busy-1", "busy-2", "busy-3", "quiet-9"]
