"""Turns what was read from a merchant's file into a shop's products and collections."""
