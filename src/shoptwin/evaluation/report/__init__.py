"""The HTML pages about runs, each a single file that opens offline, and the statistics that they show."""
