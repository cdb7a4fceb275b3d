"""Playing an agent's episodes on workers, and storing them so that a run can be resumed, regraded and reported."""
