"""Runs the extractor over many notes."""
