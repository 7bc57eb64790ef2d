"""The rounds of a `repeat until`: what one can do, where they lead, and how many there are."""
