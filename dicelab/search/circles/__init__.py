"""The search for dice that beat each other in a circle."""
