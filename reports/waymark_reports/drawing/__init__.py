"""Lays a chart out and draws it with matplotlib."""
