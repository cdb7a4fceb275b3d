"""Extracts the product from one HTML page, with no browser and no model."""

from shoptwin.explorer.product_extraction.extracted_product import ExtractedProduct, ExtractedVariant
from shoptwin.explorer.product_extraction.product_extractor import extract_declared_product, extract_product
from shoptwin.explorer.product_extraction.saved_page_reader import MAX_PAGE_BYTES, read_saved_page

__all__ = [
    "MAX_PAGE_BYTES",
    "ExtractedProduct",
    "ExtractedVariant",
    "extract_declared_product",
    "extract_product",
    "read_saved_page",
]
