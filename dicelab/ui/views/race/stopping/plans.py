"""What the page shows of the two ways to play a turn: the visitor's, and the best."""

from fractions import Fraction
from typing import NamedTuple


class Plan(NamedTuple):
    name: str
    colour: str
    stop_at: int
    mean: Fraction
    bust: Fraction
    expected_throws: Fraction
    highest: int  # score


class Stakes(NamedTuple):
    """What one more throw adds on average, its chance of a bust, and where to stop."""

    gain: Fraction
    risk: Fraction
    best: range  # empty if there is no choice to make, or if it is too far off to find
    usual_stops: int  # how many stopping numbers to chart, unless a plan's is higher

    @property
    def has_choice(self) -> bool:
        return bool(self.gain and self.risk)
