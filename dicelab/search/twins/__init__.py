"""The search for every set of dice with a target's chances."""
