"""What a class is asked, as plain data: something to guess at, and real rolls to tap in.

The same question goes to one visitor or to a room of phones. A guess is always a whole number.
"""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from dicelab import Distribution, limits
from dicelab.export.worksheet import columns_by_total
from dicelab.ui.render.charts.ticks import round_step
from dicelab.ui.render.numbers import decimal

_CLOSE = Fraction(1, 10)  # of the range


@dataclass(frozen=True)
class Choice:
    """A guess is the place of one of the options, counted from 0."""

    words: str
    options: tuple[str, ...]
    right: tuple[int, ...]
    answer: str  # a sentence, shown with the right option
    about: Hashable = None  # the settings behind it: when they change, it is asked again

    @property
    def guesses(self) -> range:
        return range(len(self.options))

    def written(self, guess: int) -> str:
        return self.options[guess]

    def written_answer(self) -> str:
        return " or ".join(map(self.written, self.right))

    def is_right(self, guess: int) -> bool:
        return guess in self.right

    def verdict(self, guess: int) -> str:
        return "You got it!" if self.is_right(guess) else "Surprised?"


@dataclass(frozen=True)
class Amount:
    """A guess is a number from `low` to `high`. `exact` is in the same unit: 57.3 for 57.3%."""

    words: str
    low: int
    high: int
    exact: Fraction = field(repr=False)  # it may have more digits than Python will print
    answer: str
    unit: str = ""
    about: Hashable = None

    @property
    def guesses(self) -> range:
        return range(self.low, self.high + 1)

    @property
    def step(self) -> int:
        """Between guesses on a slider, so that a thumb can hit each."""
        return round_step((self.high - self.low) / limits.GUESS_STEPS)

    def written(self, guess: int) -> str:
        return f"{guess:,}{self.unit}"

    def written_answer(self) -> str:
        """
        >>> [Amount("", 0, 100, Fraction(n, 30), "", "%").written_answer() for n in (1, 500, 1500)]
        ['under 0.1%', '16.7%', '50%']
        """
        if 0 < self.high - self.exact < Fraction(1, 10):
            return f"just under {self.written(self.high)}"
        return decimal(self.exact, 1) + self.unit

    def is_right(self, guess: int) -> bool:
        return abs(guess - self.exact) <= Fraction(self.step, 2)

    def is_close(self, guess: int) -> bool:
        return abs(guess - self.exact) <= _CLOSE * (self.high - self.low)

    def verdict(self, guess: int) -> str:
        if self.is_right(guess):
            return "Spot on!" if abs(guess - self.exact) < 1 else "Very close!"
        side = "low" if guess < self.exact else "high"
        if self.is_close(guess):
            return f"Close: a little {side}."
        return f"Surprised? Your guess was too {side}."


Question = Choice | Amount


@dataclass(frozen=True)
class Pile:
    """Something to roll for real. A roll is the index of its outcome."""

    name: str
    colour: str
    outcomes: tuple[str, ...]
    chances: tuple[Fraction, ...]


@dataclass(frozen=True)
class RealRolls:
    instructions: str  # what to roll, and what to tap
    piles: tuple[Pile, ...]


@dataclass(frozen=True)
class Poll:
    """What a page puts to a room. The room keeps a round of entries for each distinct poll."""

    title: str
    about: str  # the dice in question, in words
    question: Question | None
    rolls: RealRolls

    def __post_init__(self) -> None:
        # Settings that are spelt differently but read the same to the class keep their round.
        if self.question:
            object.__setattr__(self, "question", replace(self.question, about=None))


def pile_of(name: str, colour: str, chances: Mapping[str, Fraction]) -> Pile:
    """A button for each outcome."""
    return Pile(name, colour, tuple(chances), tuple(chances.values()))


def piles_of_totals(*rolls: tuple[str, str, Distribution]) -> tuple[Pile, ...]:
    """For each name, colour and roll: a button for each total, or for ranges if they are many."""
    columns = columns_by_total({name: chances for name, _, chances in rolls}, limits.PHONE_BUTTONS)
    return tuple(pile_of(name, colour, columns[name]) for name, colour, _ in rolls)
