"""Composes a theme in stages, and repairs what the verifier finds: first by rules, and then with a language model."""
