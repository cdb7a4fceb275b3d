"""Drives Chromium by its DevTools protocol (CDP) over a pipe, and waits for page events instead of sleeping."""
