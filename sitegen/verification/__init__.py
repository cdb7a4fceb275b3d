"""Verifying a shop in a real browser, against its spec and a plain reading of its catalog."""
