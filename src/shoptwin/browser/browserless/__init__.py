"""A tab without a browser: HTML over HTTP, with links, forms and `<details>`, and no scripts or layout."""
