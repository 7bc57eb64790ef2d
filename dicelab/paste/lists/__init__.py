"""Lists of rolls, one a line. `reader` puts the parts together."""
