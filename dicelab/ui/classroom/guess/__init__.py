"""Guess first: a page asks its question, takes a guess, and only then shows the answer."""

from dicelab.ui.classroom.guess.asking import guess_first, guess_switch
from dicelab.ui.classroom.guess.questions import Amount, Choice, Question

__all__ = ["Amount", "Choice", "Question", "guess_first", "guess_switch"]
