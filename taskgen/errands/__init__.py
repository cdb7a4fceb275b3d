"""The errands that families are made of."""
