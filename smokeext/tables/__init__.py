"""Reads and writes the file formats."""
