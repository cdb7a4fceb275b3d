"""Building a shop from a spec: its catalog, pictures and theme, and their verification."""
