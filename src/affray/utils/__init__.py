"""Utilities that are independent of video and models."""
