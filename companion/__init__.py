"""A touchscreen companion that runs a board game's upkeep."""
