"""The parts of the read-back: the words for dice, pools, tests and repeats."""
