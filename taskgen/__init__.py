"""Tasks: their model, families, checks and certificates."""
