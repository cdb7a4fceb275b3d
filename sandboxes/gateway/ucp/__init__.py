"""The Universal Commerce Protocol."""
