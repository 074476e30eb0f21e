from types import SimpleNamespace

from affray.inference.model_directory import open_model_directory
from affray.service.cameras.score_log import ScoreLog

WHOLE_FRAME = [[0, 0], [1, 0], [1, 1], [0, 1]]


def test_record_score_mask_change_starts_new_row():
    rows = []
    effective_settings = SimpleNamespace(
        name="yard",
        card=open_model_directory("default").card,
        score_scale="",
        settings=SimpleNamespace(threshold=None, ignore=(), min_duration=3),
        drawn_masks=(),
        is_armed=True,
    )
    writer = SimpleNamespace(append_row=lambda table, **row: rows.append(row))
    score_log = ScoreLog(effective_settings, writer)
    score_log.record_score(0, 0.5)
    effective_settings.drawn_masks = (WHOLE_FRAME,)
    score_log.record_score(2, 0.1)
    score_log.flush()
    actual = [(list(row["peaks"]), len(row["config"]["drawn"])) for row in rows]
    assert actual == [([], 0), ([100], 0), ([], 1), ([20], 1)]
