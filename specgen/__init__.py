"""The spec: its model and file, and how it is distilled from surveys and checked for leaks."""
