"""A shop's catalog: written once by the builder, and only read afterwards."""
