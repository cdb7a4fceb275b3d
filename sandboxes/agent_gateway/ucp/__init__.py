"""The Universal Commerce Protocol (UCP): the catalog, carts, checkouts and orders.

The request models here have short names such as `Cart`, because agents see them in the tools' schemas.
"""
