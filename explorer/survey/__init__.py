"""Surveys a store: crawls it, tries its features, and records what was found. It starts in `store_exploration`."""
