"""Scanning files, on threads or on a Dask cluster."""
