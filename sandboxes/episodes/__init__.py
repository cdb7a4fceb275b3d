"""Episodes: each is one shopper's small overlay on a catalog that never changes."""
