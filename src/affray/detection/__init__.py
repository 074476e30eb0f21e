"""From frames to scores to incidents."""
