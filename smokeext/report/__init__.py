"""The offline review page."""
