"""Operate any storefront as a shopper would, and survey it politely."""
