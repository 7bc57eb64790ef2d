"""The band in which the count of one total usually falls."""

from bisect import bisect_left
from fractions import Fraction
from itertools import accumulate
from math import sqrt

from dicelab.budget import spend
from dicelab.exact.cost import steps_for

LEVEL = Fraction(1, 20)
_ROUNDING = 1e-11  # far more than floats can be out by in `binomial`


def usual_band(rolls: int, chance: Fraction) -> tuple[int, int]:
    """The narrowest band with at most 1/40 of the chance below it, and at most 1/40 above.

    >>> usual_band(60, Fraction(1, 6))
    (5, 16)
    """
    return _lowest_usual(rolls, chance), rolls - _lowest_usual(rolls, 1 - chance)


def _lowest_usual(rolls: int, chance: Fraction) -> int:
    """Floats find the count. Where they are too close to call, integers decide."""
    chances, tail = binomial(rolls, float(chance)), float(LEVEL / 2)
    at_most = list(accumulate(chances.values()))
    place = bisect_left(at_most, tail - _ROUNDING)
    count = min(chances) + place
    if at_most[place] < tail + _ROUNDING and _at_most(count, rolls, chance) <= LEVEL / 2:
        return count + 1
    return count


def _at_most(count: int, rolls: int, chance: Fraction) -> Fraction:
    hit, sides = chance.as_integer_ratio()
    spend(steps_for(3 * (count + 1), rolls * sides.bit_length(), sides.bit_length()))
    total = ways = (sides - hit) ** rolls
    for seen in range(count):
        ways = ways * (rolls - seen) * hit // ((seen + 1) * (sides - hit))
        total += ways
    return Fraction(total, sides**rolls)


def binomial(rolls: int, chance: float) -> dict[int, float]:
    """The chance of each count, ascending, without tails that hold under 1e-20 together."""
    likeliest = min(int((rolls + 1) * chance), rolls)
    reach = int(10 * sqrt(rolls * chance * (1 - chance))) + 35
    spend(12 * min(reach, rolls))
    heights = {likeliest: 1.0}
    for c in range(likeliest, min(likeliest + reach, rolls)):
        heights[c + 1] = heights[c] * (rolls - c) * chance / ((c + 1) * (1 - chance))
    for c in range(likeliest, max(likeliest - reach, 0), -1):
        heights[c - 1] = heights[c] * c * (1 - chance) / ((rolls - c + 1) * chance)
    whole = sum(heights.values())
    return {count: heights[count] / whole for count in sorted(heights)}
