"""`waymark pack`: one archive from which a reviewer can repeat a run."""
