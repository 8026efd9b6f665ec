"""The layout step: cuts a note into blocks, and picks those worth reading."""
