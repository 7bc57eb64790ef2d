"""A tree's exact chances."""
