"""Reads an agent's final reply: the value that it gives, or its reason for declining."""
