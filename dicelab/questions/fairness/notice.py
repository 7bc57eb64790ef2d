"""How many rolls it takes for the test of fairness to notice a loaded total."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import numpy as np

from dicelab.budget import budgeted
from dicelab.errors import DiceError, bounded_number
from dicelab.questions.arguments import Roll
from dicelab.questions.fairness.bands import LEVEL
from dicelab.questions.fairness.pearson import checked_roll
from dicelab.questions.fairness.power import SimulatedTest, power_by_formula

POWER = Fraction(4, 5)
FACTOR = Fraction(3, 2)
_RAREST = 1e-12
_GROWTH = 1.25
_TRIES_BEYOND = 3


@dataclass(frozen=True)
class Notice:
    """If `total` comes up `factor` times as often as it should, and the rest give way evenly,
    then about `rolls` rolls give a p-value of at most `level` with the chance `power`, or more."""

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
    total = bounded_number(total, "The total")
    chance = roll.chance(total)
    if chance < _RAREST:
        raise DiceError(f"This roll never makes {total}, or all but never. Choose another total.")
    if chance * FACTOR >= 1:
        raise DiceError(f"{total} is too likely to come up 50% more often. Choose a rarer total.")

    others = np.array([ways / roll.out_of for t, ways in roll.ways.items() if t != total])
    rolls = _fewest_by_formula(float(chance), len(roll.ways))
    # A total that is expected e times adds 1/e to the statistic's variance, beyond chi-square's 2.
    if len(others) > 1 and (1 / (rolls * others + _RAREST)).sum() > len(others) / 10:
        test = SimulatedTest(float(chance), float(FACTOR), others)
        rolls = _fewest_that_stay_enough(rolls, cache(lambda n: test.has_power(n, float(POWER))))
    return Notice(rolls, total)


def _two_figures(rolls: float) -> int:
    return round(round(rolls), 2 - len(str(round(rolls))))


def _fewest_by_formula(chance: float, totals: int) -> int:
    def is_enough(rolls: int) -> bool:
        return power_by_formula(rolls, chance, float(FACTOR), totals) >= POWER

    most = 2
    while not is_enough(most):
        most *= 2
    return _two_figures(bisect_left(range(most), True, most // 2, key=is_enough))


def _fewest_that_stay_enough(start: int, is_enough: Callable[[int], bool]) -> int:
    """More rolls can have less power, since they bring rarer totals into play.

    So the rolls grow until several tries in a row are enough. Only then is the step bisected.
    """
    tries = [_two_figures(start / _GROWTH)]
    too_few = 0  # the index of the last try that failed
    while len(tries) <= too_few + 1 + _TRIES_BEYOND:
        tries.append(_two_figures(tries[-1] * _GROWTH + 1))
        if not is_enough(tries[-1]):
            too_few = len(tries) - 1
    low, high = tries[too_few : too_few + 2]
    between = [_two_figures(low + (high - low) * eighth / 8) for eighth in range(1, 9)]
    return between[bisect_left(between, True, key=is_enough)]
