"""Recipes, datasets, the training loop and export. Requires the `train` extra."""
