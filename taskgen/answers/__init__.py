"""Reading values out of an ordinary sentence."""
