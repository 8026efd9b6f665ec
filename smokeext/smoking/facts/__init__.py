"""Step 4: what the mentions say, free of spaCy objects."""
