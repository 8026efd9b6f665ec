"""Turns each sentence into frames: who did what to what, when, and whether it is a fact."""
