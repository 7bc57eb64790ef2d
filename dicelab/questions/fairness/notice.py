"""How many rolls it takes for the test of fairness to notice a loaded total."""

from bisect import bisect_left
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from statistics import NormalDist

from dicelab import limits
from dicelab.budget import budgeted
from dicelab.errors import DiceError, whole_number
from dicelab.questions.arguments import Roll
from dicelab.questions.fairness.bands import LEVEL, binomial
from dicelab.questions.fairness.pearson import checked_roll

POWER = Fraction(4, 5)
FACTOR = Fraction(3, 2)
_RAREST = 1e-12
_ROUNDING = 1e-11


@dataclass(frozen=True)
class Notice:
    """If `total` comes up `factor` times as often as it should, and the rest give way evenly,
    then about `rolls` rolls give a p-value of at most `level` with the chance `power`."""

    rolls: int
    total: int
    factor: Fraction = FACTOR
    level: Fraction = LEVEL
    power: Fraction = POWER


@budgeted()
def rolls_to_notice(roll: Roll, total: int | None = None) -> Notice:
    """About how many rolls show up a total that comes half as often again as it should.

    The total is the likeliest, unless one is given.

    >>> rolls_to_notice("d6").rolls
    280
    """
    roll = checked_roll(roll)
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
    for count, share in binomial(rolls, chance * FACTOR).items():
        missing = critical - (count - expected) ** 2 / (expected * (1 - chance))
        if missing <= 0:
            power += share
        elif count < rolls:
            scaled = missing * (rolls - expected) / (rolls - count)
            power += share * (1 - _cube_root(totals - 2).cdf(scaled ** (1 / 3)))
    return power


def _power_of_two(rolls: int, chance: float) -> float:
    """With two totals the statistic moves in large steps, so the test itself is followed."""
    fair, p_value = binomial(rolls, chance), 0.0
    for count in sorted(fair, key=lambda count: -abs(count - rolls * chance)):
        if (p_value := p_value + fair[count]) > LEVEL:
            break
    usual = abs(count - rolls * chance) + _ROUNDING
    loaded = binomial(rolls, chance * FACTOR)
    return sum(share for count, share in loaded.items() if abs(count - rolls * chance) > usual)


def _cube_root(freedom: int) -> NormalDist:
    """The cube root of a chi-square is close to normal (Wilson and Hilferty)."""
    variance = 2 / (9 * freedom)
    return NormalDist(1 - variance, sqrt(variance)) * float(freedom ** (1 / 3))
