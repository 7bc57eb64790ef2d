"""A p-value from simulated counts, for when there are too many to count.

Nothing here leans on the chi-square curve, so small expected counts do no harm. A common
result is estimated by how often fair dice match it. A rare one is estimated by rolling loaded
dice that often match it, and weighing each match by how much likelier the loading made it
(importance sampling). The seed is fixed: the same counts give the same figure.
"""

from math import exp, lgamma, log, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicelab.budget import spend

Floats = NDArray[np.float64]
CountRows = NDArray[np.int64]  # a row for each simulated set of rolls, and a column for each total

SMALLEST = 1e-250  # a p-value below this is given as this, with a range from 0
_RAREST = 1e-280  # keeps the statistic of a total that is all but impossible within floats
_CELLS = 1_000_000
_BATCHES = 10
_ENOUGH_MATCHES = 200
_Z = 1.96


class Estimate(NamedTuple):
    p_value: float
    low: float
    high: float


def sets_simulated(totals: int) -> int:
    """How many sets of rolls an estimate rests on."""
    return min(_CELLS // totals, 100_000)


class _Sampler:
    def __init__(self, counts: list[int], weights: list[int]) -> None:
        sides = sum(weights)
        # numpy gives the last total whatever rounding leaves over, so it must be the likeliest.
        ordered = sorted(zip(weights, counts))
        self.chances = np.array([max(weight / sides, _RAREST) for weight, _ in ordered])
        self.seen = np.array([count for _, count in ordered])
        self.rolls, self.totals = sum(counts), len(counts)
        self.statistic = float(self._statistics(self.seen[None])[0])
        self.rng = np.random.default_rng(0)
        self.batch = sets_simulated(self.totals) // _BATCHES

    def _statistics(self, counts: CountRows) -> Floats:
        expected = self.rolls * self.chances
        return np.asarray(((counts - expected) ** 2 / expected).sum(axis=1))

    def matches(self, chances: Floats, sets: int) -> CountRows:
        """Those of so many sets of rolls that are at least as uneven. Rounding keeps a tie."""
        spend(3 * sets * self.totals)
        counts = self.rng.multinomial(self.rolls, chances, sets)
        return np.asarray(counts[self._statistics(counts) >= self.statistic * (1 - 1e-11)])


class _Loadings:
    """The ways to look uneven: all totals a little off, one far off, or just as was seen."""

    def __init__(self, sampler: _Sampler) -> None:
        self.sampler = sampler
        rolls, chances, usual = sampler.rolls, sampler.chances, sampler.totals - 1
        # Chances drawn from a Dirichlet distribution multiply the mean statistic by `spread`.
        spread = max(sampler.statistic / usual, 1.05)
        self.alphas = [max((rolls - s) / (s - 1), 0.05) * chances for s in (spread, sqrt(spread))]
        excess = max(sampler.statistic - usual, 1)
        self.raised = [self._raised(excess * share) for share in (1, 0.8, 0.5)]
        self.as_seen = (sampler.seen + 0.01 * chances) / (rolls + 0.01)
        self.kinds = len(self.alphas) + len(self.raised) + 2

    def _raised(self, excess: float) -> tuple[Floats, Floats]:
        """The chance at which each total alone adds so much, and how often to pick that total."""
        rolls, fair = self.sampler.rolls, self.sampler.chances.clip(max=1 - 1e-9)
        high = np.maximum(fair + np.sqrt(excess * fair * (1 - fair) / rolls), 1 / (rolls + 1))
        can_alone = high <= max(high.min(), 1) * (1 + 1e-9)
        high = np.minimum(high, 1 - (1 - fair) / (2 * rolls))
        cost = rolls * (high * np.log(high / fair) + (1 - high) * np.log((1 - high) / (1 - fair)))
        ease = np.exp(np.where(can_alone, cost[can_alone].min() - cost, -np.inf))
        return high, 0.8 * ease / ease.sum() + 0.2 / len(ease)

    def matches(self, sets: int) -> CountRows:
        """The matches among so many sets of rolls from each kind of loading."""
        rng, fair = self.sampler.rng, self.sampler.chances
        loaded = [fair, self.as_seen, *(rng.dirichlet(alpha, sets) for alpha in self.alphas)]
        for high, picks in self.raised:
            picked = rng.choice(len(fair), sets, p=picks)
            chances = fair * ((1 - high) / (1 - fair.clip(max=1 - 1e-9)))[picked, None]
            chances[np.arange(sets), picked] = high[picked]
            loaded.append(chances / chances.sum(axis=1, keepdims=True))
        return np.concatenate([self.sampler.matches(chances, sets) for chances in loaded])

    def log_gains(self, counts: CountRows) -> Floats:
        """The log of how much likelier the loadings, taken together, make each set of counts."""
        spend(2 * counts.size)
        rolls, fair = self.sampler.rolls, self.sampler.chances
        log_fair = (counts * np.log(fair)).sum(axis=1)
        gains = [np.zeros(len(counts)), (counts * np.log(self.as_seen)).sum(axis=1) - log_fair]
        gains += [_log_polya(counts, alpha, rolls) - log_fair for alpha in self.alphas]
        for high, picks in self.raised:
            others = np.log((1 - high) / (1 - fair.clip(max=1 - 1e-9)))
            each = counts * np.log(high / fair) + (rolls - counts) * others + np.log(picks)
            gains.append(np.logaddexp.reduce(each, axis=1))
        return np.asarray(np.logaddexp.reduce(gains) - log(self.kinds))


def _log_polya(counts: CountRows, alpha: Floats, rolls: int) -> Floats:
    """The log chance of one order of these counts, from a die with Dirichlet chances."""
    logs = np.full(len(counts), lgamma(alpha.sum()) - lgamma(alpha.sum() + rolls))
    for column, start in zip(counts.T, alpha.tolist()):
        values, where = np.unique(column, return_inverse=True)
        logs += np.array([lgamma(start + c) for c in values.tolist()])[where] - lgamma(start)
    return logs


def estimated_p_value(counts: list[int], weights: list[int]) -> Estimate:
    sampler = _Sampler(counts, weights)
    matches = len(sampler.matches(sampler.chances, sampler.batch))
    if matches * _BATCHES < _ENOUGH_MATCHES:
        return _from_loaded_dice(sampler)
    # The first batch only chose the method. Counting it too would tilt the figure upwards.
    matches = sum(len(sampler.matches(sampler.chances, sampler.batch)) for _ in range(_BATCHES))
    return _from_share(matches, sampler.batch * _BATCHES)


def _from_share(matches: int, sets: int) -> Estimate:
    """The real rolls count as one more match. The range is Wilson's."""
    share = (matches + 1) / (sets + 1)
    middle = (matches + _Z**2 / 2) / (sets + _Z**2)
    reach = _Z * sqrt(matches * (sets - matches) / sets + _Z**2 / 4) / (sets + _Z**2)
    return Estimate(share, max(middle - reach, 0), min(max(middle + reach, share), 1))


def _from_loaded_dice(sampler: _Sampler) -> Estimate:
    loadings = _Loadings(sampler)
    each = max(sampler.batch // loadings.kinds, 1) * _BATCHES
    sets, logs = each * loadings.kinds, -loadings.log_gains(loadings.matches(each))
    if not len(logs):
        return _from_share(0, sampler.batch)
    shares = np.exp(logs - logs.max())
    p_value = exp(logs.max()) * float(shares.sum()) / sets
    if p_value < SMALLEST:
        return Estimate(SMALLEST, 0, SMALLEST)
    # The error is relative, so the range is a factor either way and stays above 0.
    factor = exp(_Z * sqrt(max((shares**2).sum() / shares.sum() ** 2 - 1 / sets, 0)))
    return Estimate(min(p_value, 1), p_value / factor, min(p_value * factor, 1))
