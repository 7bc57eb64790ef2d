"""Questions about a whole pool, such as how many dice are alike."""
