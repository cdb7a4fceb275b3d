"""The Agentic Commerce Protocol (ACP): checkout sessions, delegated payment and the product feed."""
