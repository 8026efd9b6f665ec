"""The values step: composes tokens into numbers, rates, durations and times."""
