"""The search for the dice that come closest to a target."""
