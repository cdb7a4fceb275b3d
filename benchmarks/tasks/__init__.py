"""How often tasks and their grading are wrong."""
