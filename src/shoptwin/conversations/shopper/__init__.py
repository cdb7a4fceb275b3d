"""The simulated shopper. It chooses each dialogue act by rule, and then puts it into words.

A "need" is one product that the shopper has come for, and is referred to by its index in the brief. A "wish" is one
constraint on it. An "item" is one variant of a product.
"""
