"""What follows from the words, as YAML."""
