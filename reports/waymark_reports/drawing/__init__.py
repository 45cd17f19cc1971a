"""Puts a chart on paper."""
