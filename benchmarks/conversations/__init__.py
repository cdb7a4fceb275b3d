"""Benchmarks of assistants: in conversations, and across purchases."""
