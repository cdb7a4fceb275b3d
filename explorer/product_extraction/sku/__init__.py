"""Finds the shop's code for the product (its SKU) in the page's text, its markup, its scripts and its URL."""

from shoptwin.explorer.product_extraction.sku.product_sku_extraction import ExtractedSku, choose_sku

__all__ = ["ExtractedSku", "choose_sku"]
