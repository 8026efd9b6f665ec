"""The reader of what notes tell of screening: scans, orders and refusals, and what excludes a patient."""
