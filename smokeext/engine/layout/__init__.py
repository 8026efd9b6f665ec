"""Step 1: cut a note into blocks and pick those worth reading."""
