"""Verifying a shop in a real browser, against a plain reading of its catalog."""
