"""The built-in agents, and the adapters for a user's own.

An agent gives a policy for each episode: a function from an observation to an action.
"""
