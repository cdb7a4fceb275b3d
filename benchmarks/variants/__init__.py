"""Benchmarks of how the cost of each operation grows with one product's variants."""
