"""The schema of the settings, and their loader."""
