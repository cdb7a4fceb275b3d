"""Uses a language model to look for the features that the rule-based probes left unknown."""
