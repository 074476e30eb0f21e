"""Verifiers with predefined offsets, for testing the code around the encoder."""

from itertools import chain, repeat
from pathlib import Path

import numpy as np

from affray.inference.encoder import ENCODER_NAME, FEATURE_COUNT
from affray.inference.verifier import Fusion, Verifier, VerifierCard, VerifierHead, write_verifier

FUSION = Fusion(weight=1.0, bias=0.0, candidate_offset=-0.5)
REJECT, CONFIRM = -20.0, 1.0


def create_scripted_verifier(*results):
    """Return a verifier, and the list in which it records its crops.

    Each verification takes the next of `results`, an offset or an exception. The last repeats.
    """
    crops, remaining = [], chain(results, repeat(results[-1]))

    def encode_crop(crop):
        crops.append(crop)
        if isinstance(result := next(remaining), Exception):
            raise result
        return np.float32([result])

    card = VerifierCard("scripted", ENCODER_NAME, FUSION)
    return Verifier(card, VerifierHead(np.ones(1, np.float32), 0.0), Path(), encode_crop), crops


def write_constant_verifier(directory, offset):
    """Write a verifier that runs the real encoder, ignores its features, and returns `offset`."""
    write_verifier(directory, VerifierHead(np.zeros(FEATURE_COUNT, np.float32), offset), FUSION, {})
    return str(directory)
