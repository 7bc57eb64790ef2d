"""Turns counts into fractions, and charges for reducing them: that is quadratic in the digits."""

from fractions import Fraction

from dicelab.budget import spend
from dicelab.exact.cost import steps_for


def ratio(ways: int, out_of: int) -> Fraction:
    spend(ratio_steps(out_of))
    return Fraction(ways, out_of)


def ratio_steps(out_of: int) -> float:
    return 10 + steps_for(1, out_of.bit_length(), out_of.bit_length())
