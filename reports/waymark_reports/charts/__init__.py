"""Decides what each kind of figure shows: its numbers, its axes and its caption."""
