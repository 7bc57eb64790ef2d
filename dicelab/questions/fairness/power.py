"""The test's power: how often it notices one total that comes up `factor` times too often.

The test compares Pearson's statistic with its true distribution for fair dice. Where every total
is expected often, that is the chi-square curve, and a formula gives the power. But a rare total
that comes up once can outscore the loaded one, so where some are rare the test is simulated.
"""

from math import sqrt
from statistics import NormalDist

import numpy as np

from dicelab.budget import spend
from dicelab.questions.fairness.bands import LEVEL, binomial
from dicelab.questions.fairness.estimate import Floats, sets_simulated

_ROUNDING = 1e-11
_SETS = 10_000
_RARE_ROLLS = 200_000  # in all the sets of one simulation


def power_by_formula(rolls: int, chance: float, factor: float, totals: int) -> float:
    """The statistic is the loaded total's own part, which is binomial, plus the unevenness of
    the others among themselves, which is taken as chi-square."""
    expected, power = rolls * chance, 0.0
    if totals == 2:
        return _power_of_two(rolls, chance, factor)
    critical = _cube_root(totals - 1).inv_cdf(float(1 - LEVEL)) ** 3
    for count, share in binomial(rolls, chance * factor).items():
        missing = critical - (count - expected) ** 2 / (expected * (1 - chance))
        if missing <= 0:
            power += share
        elif count < rolls:
            scaled = missing * (rolls - expected) / (rolls - count)
            power += share * (1 - _cube_root(totals - 2).cdf(scaled ** (1 / 3)))
    return power


def _power_of_two(rolls: int, chance: float, factor: float) -> float:
    """With two totals the statistic moves in large steps, so the test itself is followed."""
    fair, p_value = binomial(rolls, chance), 0.0
    for count in sorted(fair, key=lambda count: -abs(count - rolls * chance)):
        if (p_value := p_value + fair[count]) > LEVEL:
            break
    usual = abs(count - rolls * chance) + _ROUNDING
    loaded = binomial(rolls, chance * factor)
    return sum(share for count, share in loaded.items() if abs(count - rolls * chance) > usual)


def _cube_root(freedom: int) -> NormalDist:
    """The cube root of a chi-square is close to normal (Wilson and Hilferty)."""
    variance = 2 / (9 * freedom)
    return NormalDist(1 - variance, sqrt(variance)) * float(freedom ** (1 / 3))


class SimulatedTest:
    """`others` has the chances of the totals that are not loaded. The seed is fixed."""

    def __init__(self, chance: float, factor: float, others: Floats) -> None:
        self._chance, self._factor, self._others = chance, factor, np.sort(others)[::-1]
        self._rng = np.random.default_rng(0)

    def has_power(self, rolls: int, wanted: float) -> bool:
        """Errs towards no. A short simulation settles the clear cases."""
        expected = rolls * self._others
        common = max(1, int((expected >= 1).sum()))
        groups = expected[:common], expected[common:][expected[common:] > _ROUNDING]
        sets = min(_SETS, int(_RARE_ROLLS / (1 + groups[1].sum())))
        low, high = self._power_range(rolls, *groups, sets // 5)
        if high > wanted - 0.1 and low < wanted + 0.1:
            low, _ = self._power_range(rolls, *groups, sets)
        return low >= wanted

    def _power_range(self, rolls: int, common: Floats, rare: Floats, sets: int) -> list[float]:
        """The power at a stricter level and at a looser one.

        Both this simulation and the test's own estimate miss the level a little. Among rare
        totals that can move the critical value a long way.
        """
        fair = self._statistics(rolls, common, rare, 1, sets)
        loaded = self._statistics(rolls, common, rare, self._factor, sets // 2)
        tested = sets_simulated(len(self._others) + 1)
        doubt = 2.5 * sqrt(LEVEL * (1 - LEVEL) * (1 / sets + 1 / tested))
        criticals = np.quantile(fair, np.minimum([1 - LEVEL + doubt, 1 - LEVEL - doubt], 1))
        return [float((loaded > critical * (1 + _ROUNDING)).mean()) for critical in criticals]

    def _statistics(
        self, rolls: int, common: Floats, rare: Floats, factor: float, sets: int
    ) -> Floats:
        """For each set of rolls, the sum of count²/expected: Pearson's statistic plus the rolls."""
        spend(sets * (10 + 3 * rare.sum()))
        loaded = self._rng.binomial(rolls, factor * self._chance, sets)
        on_rare = self._rng.binomial(rolls - loaded, rare.sum() / (rare.sum() + common.sum()))
        on_common = (rolls - loaded - on_rare).astype(float)
        scores = loaded.astype(float) ** 2 / (rolls * self._chance)
        scores += on_common * (on_common + self._unevenness(common, sets)) / common.sum()
        if on_rare.any():
            totals = self._rng.choice(len(rare), on_rare.sum(), p=rare / rare.sum())
            cells = np.arange(sets).repeat(on_rare) * len(rare) + totals
            cells, counts = np.unique(cells, return_counts=True)
            scores += np.bincount(cells // len(rare), counts**2 / rare[cells % len(rare)], sets)
        return np.asarray(scores)

    def _unevenness(self, expected: Floats, sets: int) -> Floats:
        """The statistic of these totals among themselves: a gamma with its mean and variance."""
        if not (freedom := len(expected) - 1):
            return np.zeros(sets)
        excess = (1 / expected).sum() - len(expected) ** 2 / expected.sum()
        scale = 2 + excess / freedom
        return self._rng.gamma(freedom / scale, scale, sets)
