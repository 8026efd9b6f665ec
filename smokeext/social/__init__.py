"""The reader of social risks: housing, food, financial strain and isolation."""
