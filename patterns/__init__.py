"""What words mean, as YAML."""
