"""Writing clips and snapshots."""
