"""Step 5: place the facts in time and align the tellings."""
