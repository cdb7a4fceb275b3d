"""Conversations, and memory across purchases."""
