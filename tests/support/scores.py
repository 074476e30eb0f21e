"""Builders of the score history that `calibrate` reads."""

from datetime import timedelta

import numpy as np

from affray.detection.peak_scores import encode_peaks
from affray.inference.model_directory import open_model_directory
from affray.service.storage import incidents
from affray.service.storage.tables import ScoresRow
from affray.utils.time import get_utc_now
from tests.support.storage import make_incident_columns

HISTORY_START = get_utc_now() - timedelta(days=3)
WHOLE_FRAME = [[0, 0], [1, 0], [1, 1], [0, 1]]


def add_score_row(database, camera, started_at, scores, config=None):
    """Store `scores` of the default model, which are 2 s apart."""
    name = open_model_directory("default").card.name
    peaks = encode_peaks(range(0, 2 * len(scores), 2), scores).tobytes()
    row = ScoresRow(
        camera=camera, model=name, family=name, started_at=started_at, peaks=peaks, config=config
    )
    with database.begin_write() as session:
        session.add(row)


def add_scored_incident(database, camera, started_at, **overrides):
    """Store a finished incident of the default model."""
    defaults = {"camera": camera, "model": open_model_directory("default").card.name}
    columns = make_incident_columns(0, started_at, ended_by="calm", **defaults | overrides)
    with database.begin_write() as session:
        incidents.save_incident(session, columns["id"], columns)


def add_score_day(database, day_index=0, alarm_score=0.9, config=None):
    """Store a day of scores of 0.1 for "yard", with 12 alarms of 2 s. Return their times."""
    start = HISTORY_START + timedelta(days=day_index)
    scores = np.where(np.arange(43200) % 3600 == 900, alarm_score, 0.1)
    add_score_row(database, "yard", start, scores, config)
    return [start + timedelta(seconds=1800 + 7200 * index) for index in range(12)]
