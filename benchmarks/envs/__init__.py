"""Benchmarks of the `stock`, `browser` and `text` environments."""
