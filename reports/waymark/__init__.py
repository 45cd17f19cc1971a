"""Waymark's results as DataFrames and figures. docs/notebooks.md has a worked example."""

from waymark_reports.errors import InputError

from .results import Results, load

__all__ = ["InputError", "Results", "load"]
