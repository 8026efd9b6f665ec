"""Checks rules: their examples, which of them fire, and their reference page."""
