"""Recording the candidates that the verifier rejected, so that a user can see them."""

import math
from dataclasses import replace

from affray.detection.incidents import find_active_groups, get_release_threshold, is_pause_exceeded
from affray.detection.predictions import find_peak_box, find_peak_prediction
from affray.detection.windows import ScoredWindow, compute_logit
from affray.structures.results import TIME_DIGITS, RejectedCandidate

MAX_CANDIDATE_SECONDS = 60.0
"""A longer candidate is split, so that a live camera lists it while it lasts."""
MAX_BACKDATING_SECONDS = 8.0
"""A candidate that was rejected for longer is probably not the event now confirmed."""


class RejectionTracker:
    """Finds where the detector alone would have opened an incident, and the pipeline did not."""

    def __init__(self) -> None:
        self.current: RejectedCandidate | None = None

    def get_onset(self, window: ScoredWindow) -> float:
        """Return the start of the rejected candidate that an incident in `window` continues."""
        current = self.current
        if current is None or current.end < window.start:
            return math.inf
        return current.start if window.end - current.start <= MAX_BACKDATING_SECONDS else math.inf

    def add_window(
        self, window: ScoredWindow, threshold: float, *, in_incident: bool
    ) -> RejectedCandidate | None:
        """Return the candidate that has ended before `window`, if any.

        If `in_incident`, an incident is open, and a candidate that led into it is dropped.
        """
        ended, current = None, self.current
        if current and is_pause_exceeded(window.end - current.end):
            ended = self.finish_candidate()
        elif in_incident:
            self.current = None
        elif current and current.end - current.start >= MAX_CANDIDATE_SECONDS:
            ended = self.finish_candidate()
        verification = window.verification
        if in_incident or not (verification and verification.verifier):
            return ended
        if verification.detector_score >= threshold:
            self._extend_candidate(
                window, threshold, verification.detector_score, verification.verifier
            )
        return ended

    def finish_candidate(self) -> RejectedCandidate | None:
        ended, self.current = self.current, None
        return ended

    def _extend_candidate(
        self, window: ScoredWindow, threshold: float, detector_score: float, verifier: str
    ) -> None:
        current, end = self.current, round(window.end, TIME_DIGITS)
        if current and detector_score <= current.detector_score:
            self.current = replace(current, end=end, score=max(current.score, window.score))
            return
        self.current = RejectedCandidate(
            start=current.start if current else _find_start(window, threshold, detector_score),
            end=end,
            peak=round(find_peak_prediction(window).time, TIME_DIGITS),
            score=max(current.score if current else 0.0, window.score),
            detector_score=detector_score,
            box=find_peak_box(window),
            verifier=verifier,
        )


def _find_start(window: ScoredWindow, threshold: float, detector_score: float) -> float:
    """Return the start of the incident that the detector alone would open in `window`."""
    unfused = window.shift_logits(compute_logit(detector_score) - compute_logit(window.score))
    active_groups = find_active_groups(unfused, get_release_threshold(threshold))
    return round(active_groups[0].start, TIME_DIGITS)
