"""The classifier and the localiser, and their configurations."""
