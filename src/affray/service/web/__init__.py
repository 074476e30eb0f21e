"""The review page and its JSON API."""
