"""A history, its trace, and how it is shown."""
