"""Step 3: whose use of what, how certain, and when."""
