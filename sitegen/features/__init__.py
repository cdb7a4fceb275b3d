"""Storefront features that each keep their description, markup, styles, script and checks in one folder."""
