"""A tree in plain words."""
