"""The command line. Each command imports its implementation lazily, to keep startup fast."""
