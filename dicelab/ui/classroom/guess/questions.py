"""A question to guess at, as plain data. A guess is a whole number in either kind."""

from collections.abc import Hashable
from dataclasses import dataclass
from fractions import Fraction

from dicelab import limits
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
    exact: Fraction
    answer: str
    unit: str = ""
    about: Hashable = None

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

    def verdict(self, guess: int) -> str:
        if self.is_right(guess):
            return "Spot on!" if abs(guess - self.exact) < 1 else "Very close!"
        side = "low" if guess < self.exact else "high"
        is_close = abs(guess - self.exact) <= _CLOSE * (self.high - self.low)
        return f"Close: a little {side}." if is_close else f"Surprised? Your guess was too {side}."


Question = Choice | Amount
