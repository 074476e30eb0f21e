"""`affray watch`: settings, cameras, storage, alerts and the web server."""
