"""One camera, from its connection to its incidents and health events."""
