"""Adapting a model to a site: threshold calibration, and learning from verdicts."""
