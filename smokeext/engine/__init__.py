"""Clinical English: layout, values, clauses and context. A reader brings its own vocabulary."""
