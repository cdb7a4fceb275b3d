"""The `text` environment: the same pages and element actions as `browser`, emulated with no browser."""
