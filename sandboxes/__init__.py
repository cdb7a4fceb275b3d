"""The server: catalog queries, commerce rules, episodes, the storefront and the control API."""
