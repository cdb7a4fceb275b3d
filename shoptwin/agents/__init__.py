"""Agents. A policy is a function from a BrowserGym observation to an action, made anew for each episode."""
