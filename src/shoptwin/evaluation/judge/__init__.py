"""Scoring transcripts by a rubric, and measuring how far that judge agrees with people's labels."""
