"""Reads C-CDA documents."""
