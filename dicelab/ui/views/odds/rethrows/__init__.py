"""The game for a line with `best_rerolls`: the visitor chooses, and is told the best keep."""
