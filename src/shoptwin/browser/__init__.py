"""Launching and driving Chromium, the model of a page, and the tab that needs no browser."""
