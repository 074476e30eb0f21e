"""Reproducing the two papers' experiments."""
