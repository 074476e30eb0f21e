"""The alert senders, one for each kind of target."""
