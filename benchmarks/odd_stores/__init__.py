"""Twins of stores that are unusual in size, shape, prices, features or design."""
