"""The data directory: the database, media files, retention and backups."""
