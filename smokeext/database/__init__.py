"""Notes from a query, results to a table."""
