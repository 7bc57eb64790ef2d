"""The tree of a roll, which the parser builds and everything else reads."""
