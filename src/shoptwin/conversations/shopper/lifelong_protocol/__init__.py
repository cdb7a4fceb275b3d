"""The lifelong protocol, which tests whether a correction carries forward from one purchase to the next."""
