"""Decoding, transforming and encoding video. Only this package uses PyAV."""
