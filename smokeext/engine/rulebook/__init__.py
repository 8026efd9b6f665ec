"""Loads, checks and compiles the YAML in patterns/ and rules/."""
