"""The reader of planned actions of every kind."""
