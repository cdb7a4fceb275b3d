"""Surveying a store: crawl it, try its features, and write down what was found."""
