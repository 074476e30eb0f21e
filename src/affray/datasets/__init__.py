"""Readers for labelled clips and box annotations."""
