"""The count of one total: where it usually falls, and how soon a loaded one shows."""

from bisect import bisect_left
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import sqrt
from statistics import NormalDist

from dicelab import limits
from dicelab.budget import spend
from dicelab.errors import DiceError, whole_number
from dicelab.exact.cost import steps_for
from dicelab.exact.distribution import Distribution

LEVEL = Fraction(1, 20)
POWER = Fraction(4, 5)
FACTOR = Fraction(3, 2)
_ROUNDING = 1e-11  # far more than floats can be out by in `_binomial`
_RAREST = 1e-12


def usual_band(rolls: int, chance: Fraction) -> tuple[int, int]:
    """The narrowest band with at most 1/40 of the chance below it, and at most 1/40 above.

    >>> usual_band(60, Fraction(1, 6))
    (5, 16)
    """
    return _lowest_usual(rolls, chance), rolls - _lowest_usual(rolls, 1 - chance)


def _lowest_usual(rolls: int, chance: Fraction) -> int:
    """Floats find the count. Where they are too close to call, integers decide."""
    chances, tail = _binomial(rolls, float(chance)), float(LEVEL / 2)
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


def _binomial(rolls: int, chance: float) -> dict[int, float]:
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


@dataclass(frozen=True)
class Notice:
    """If `total` comes up `factor` times as often as it should, and the rest give way evenly,
    then about `rolls` rolls give a p-value of at most `level` with the chance `power`."""

    rolls: int
    total: int
    factor: Fraction = FACTOR
    level: Fraction = LEVEL
    power: Fraction = POWER


def notice(roll: Distribution, total: int | None) -> Notice:
    if len(roll.ways) == 1:
        raise DiceError("This roll always makes the same total, so it cannot be loaded.")
    if total is None:
        loadable = [t for t, ways in roll.ways.items() if ways * FACTOR < roll.out_of]
        total = max(loadable, key=roll.ways.__getitem__)
    total = whole_number(total, "The total", -limits.NUMBER, limits.NUMBER)
    chance = roll.chance(total)
    if chance < _RAREST:
        raise DiceError(f"This roll never makes {total}, or all but never. Choose another total.")
    if chance * FACTOR >= 1:
        raise DiceError(f"{total} is too likely to come up 50% more often. Choose a rarer total.")

    def is_enough(rolls: int) -> bool:
        return _power(rolls, float(chance), len(roll.ways)) >= POWER

    most = 2
    while not is_enough(most):
        most *= 2
    rolls = bisect_left(range(most), True, most // 2, key=is_enough)
    return Notice(round(rolls, 2 - len(str(rolls))), total)


def _power(rolls: int, chance: float, totals: int) -> float:
    """The statistic is the loaded total's own part, which is binomial, plus the unevenness of
    the others among themselves, which is taken as chi-square."""
    expected, power = rolls * chance, 0.0
    if totals == 2:
        return _power_of_two(rolls, chance)
    critical = _cube_root(totals - 1).inv_cdf(float(1 - LEVEL)) ** 3
    for count, share in _binomial(rolls, chance * FACTOR).items():
        missing = critical - (count - expected) ** 2 / (expected * (1 - chance))
        if missing <= 0:
            power += share
        elif count < rolls:
            scaled = missing * (rolls - expected) / (rolls - count)
            power += share * (1 - _cube_root(totals - 2).cdf(scaled ** (1 / 3)))
    return power


def _power_of_two(rolls: int, chance: float) -> float:
    """With two totals the statistic moves in large steps, so the test itself is followed."""
    fair, p_value = _binomial(rolls, chance), 0.0
    for count in sorted(fair, key=lambda count: -abs(count - rolls * chance)):
        if (p_value := p_value + fair[count]) > LEVEL:
            break
    usual = abs(count - rolls * chance) + _ROUNDING
    loaded = _binomial(rolls, chance * FACTOR)
    return sum(share for count, share in loaded.items() if abs(count - rolls * chance) > usual)


def _cube_root(freedom: int) -> NormalDist:
    """The cube root of a chi-square is close to normal (Wilson and Hilferty)."""
    variance = 2 / (9 * freedom)
    return NormalDist(1 - variance, sqrt(variance)) * float(freedom ** (1 / 3))
