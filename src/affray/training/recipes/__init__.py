"""Training recipes. Each module registers its own with `base.register_recipe`."""
