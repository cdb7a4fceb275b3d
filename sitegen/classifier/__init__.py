"""Puts products into the closed list of product types in `presets/goods/`. `docs/product-types.md` describes how."""

from sitegen.classifier.clues import Clues, Verdict
from sitegen.classifier.shop import classify

__all__ = ["Clues", "Verdict", "classify"]
