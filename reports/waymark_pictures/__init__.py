"""Draws the searches that the program has recorded."""
