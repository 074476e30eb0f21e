"""Loading and running the detector and the verifier."""
