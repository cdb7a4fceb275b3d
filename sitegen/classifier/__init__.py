"""Assigns each product one of the product types in `presets/goods/`, using only rules and word lists.

Types form groups, and groups form sectors such as "kitchen". Each source, such as a title or a collection, gives
*evidence*: a strength for each type that it speaks for. `product_type_scoring` adds up one product's evidence, and
`catalog_classification` brings in what the rest of the shop sells. `docs/reference/product-types.md` has the rules.
"""

from shoptwin.sitegen.classifier.catalog_classification import classify_products
from shoptwin.sitegen.classifier.product_classification_records import ProductClassification, ProductClassifierInput

__all__ = ["ProductClassification", "ProductClassifierInput", "classify_products"]
