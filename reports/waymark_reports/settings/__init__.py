"""The `report:` section of an experiment file. Nothing here imports pandas or matplotlib."""
