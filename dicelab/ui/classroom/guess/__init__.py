"""Guess first: a page asks its question, takes a guess, and only then shows the answer."""

from dicelab.ui.classroom.guess.asking import guess_first, guess_switch

__all__ = ["guess_first", "guess_switch"]
