"""Step 2: compose tokens into numbers, rates, durations and times."""
