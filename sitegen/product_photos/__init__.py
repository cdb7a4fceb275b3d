"""Replaces a shop's drawn pictures with photos from a folder, an image model, or a merchant's URLs.

Each source is called with a batch of products, and returns them with their photos. Its `notes` say what is missing.
"""
