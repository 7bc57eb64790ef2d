"""Real rolls, as results or as counts. `reader` puts the parts together."""
