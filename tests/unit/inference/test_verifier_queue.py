import threading
from dataclasses import replace

import pytest

from affray.inference.encoder import BLANK_CROP
from affray.inference.verifier_queue import VerifierQueue
from tests.support.verifier import CONFIRM, create_scripted_verifier


def test_verifier_queue_timeout_cancels_unstarted_requests(monkeypatch):
    monkeypatch.setattr("affray.inference.verifier_queue.get_cpu_count", lambda: 2)
    (scripted, crops), unblocked = create_scripted_verifier(CONFIRM), threading.Event()
    blocking_verifier = replace(
        scripted, encode_crop=lambda crop: unblocked.wait() and scripted.encode_crop(crop)
    )
    queue = VerifierQueue(timeout=0.05)
    unblocked.set()
    verifier = queue.attach_verifier(blocking_verifier)
    unblocked.clear()
    for _ in range(3):
        with pytest.raises(TimeoutError):
            verifier.compute_offset(BLANK_CROP)
    unblocked.set()
    queue.timeout = 60
    assert verifier.compute_offset(BLANK_CROP) == CONFIRM
    assert queue.counts == {"ok": 1, "timeout": 3, "error": 0}
    assert len(crops) <= 3  # The warm-up, at most one that had started, and the last.
    queue.close()
