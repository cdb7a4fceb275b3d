"""The rules of buying, as plain functions that every door to a shop calls.

A rule takes the shop and a state, and gives a new state with its events logged, or raises `RefusedError`.
"""
