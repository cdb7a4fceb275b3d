"""The probes. Each tries one part of the store, such as its search or its cart, and records what happened."""
