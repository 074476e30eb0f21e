"""Locations in the repository."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RELEASED_DIRECTORY = ROOT / "tests/released"
