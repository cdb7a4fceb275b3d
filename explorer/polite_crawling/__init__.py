"""Browses a store responsibly: only with consent, only on its own site, and within robots.txt, a rate and a budget.

Two checks keep the explorer from changing anything. `safe_controls` decides which controls may be used, and gives a
permit for each use. `request_permits` decides which requests that permit allows.
"""
