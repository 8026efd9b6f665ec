"""smokeext inside pandas and spaCy."""
