"""What a room is asked: something to guess, and real rolls to tap in."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Guessing:
    """A guess is one of `values`: the place of an option or, with no options, a number."""

    words: str
    values: range
    options: tuple[str, ...]
    unit: str
    right: tuple[Fraction, ...]
    answer: str  # in a word or a number
    explanation: str

    def label(self, value: int) -> str:
        return self.options[value] if self.options else f"{value:,}{self.unit}"


@dataclass(frozen=True)
class Pile:
    """Something to roll for real. A roll is the place of its outcome."""

    name: str
    colour: str
    outcomes: tuple[str, ...]
    chances: tuple[Fraction, ...]


@dataclass(frozen=True)
class Poll:
    """Equal to the earlier one when the presenter returns to a question."""

    title: str
    about: str  # the dice in question, in words
    guessing: Guessing | None
    piles: tuple[Pile, ...]
    rolling: str  # what to roll, and what to tap
