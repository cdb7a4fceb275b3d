"""The Agentic Commerce Protocol."""
