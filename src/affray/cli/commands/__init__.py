"""The commands, one in each module. A docstring here is the `--help` text."""
