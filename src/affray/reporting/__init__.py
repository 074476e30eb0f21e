"""Output for people: CSV files, annotated videos and offline HTML reports."""
