"""Reports on runs, comparisons of stores, the rubric judge and prompt search."""
