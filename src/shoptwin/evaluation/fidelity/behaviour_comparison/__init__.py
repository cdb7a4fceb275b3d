"""Plays the same goals on a store and on its twin, and measures whether agents fare alike."""
