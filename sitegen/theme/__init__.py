"""Composing a shop's own `theme/` from the spec's design."""
