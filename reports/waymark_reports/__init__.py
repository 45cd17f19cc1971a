"""Makes figures and tables from Waymark's result folders."""
