"""Benchmarks of how often tasks and their grading are wrong."""
