"""Reading merchants' product files."""
