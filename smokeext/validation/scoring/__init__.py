"""Scores predictions against an answer key."""
