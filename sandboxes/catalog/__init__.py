"""A shop's catalog, with its index, search and listings. The builder writes it once, and it is only read afterwards."""
