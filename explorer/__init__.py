"""Surveys a storefront: browses it politely as a shopper would, and records its features and its products."""
