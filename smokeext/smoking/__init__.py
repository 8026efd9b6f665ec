"""The reader of cigarette history."""
