"""The marker that distinguishes a picture that Shoptwin drew from a store's own."""

SYNTHETIC_PICTURE_MARK = b"synthetic"
"""The comment in each drawn picture. Two twins can share a drawing without one leaking the other."""
