"""Samples and comparisons for validating at a site."""
