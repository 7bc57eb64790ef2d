"""A page as a class meets it: guesses, rooms of phones, and lessons."""
