"""Turns surveys into an anonymous spec. Text gets into a spec only through `word_allow_list`."""
