"""The rules of buying, as plain functions that both the storefront and the gateway call.

A rule takes the shop and a state, and returns a new state with its events logged, or raises `ShopRefusedError`. Amounts
are in minor units, such as cents, unless it says otherwise.
"""
