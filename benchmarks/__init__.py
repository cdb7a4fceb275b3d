"""Benchmarks, and the third-party stores that they and the tests explore."""
