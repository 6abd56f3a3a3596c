"""Policy that spans tables and leagues."""
