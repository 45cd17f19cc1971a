"""Reads the `report:` section of an experiment file.

Nothing here imports pandas or matplotlib, so that checking the section before a run is quick.
"""
