"""Planned actions that concern smoking."""
