"""The three environments: their speed, their agreement, and whether they last."""
