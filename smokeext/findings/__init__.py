"""The reader of chest imaging reports."""
