"""Measures how well one store stands in for another: in structure, in products, and in what agents achieve there."""
