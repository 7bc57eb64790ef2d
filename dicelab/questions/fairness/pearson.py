"""Pearson's test: how often would fair dice look as uneven as these counts?"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import gcd

from dicelab import limits
from dicelab.budget import budgeted, spend
from dicelab.errors import DiceError, LimitError, bounded_number, kind_of, whole_number
from dicelab.exact.cost import steps_for
from dicelab.exact.distribution import Distribution
from dicelab.exact.reprs import record_repr
from dicelab.paste.counts.reader import PastedCounts, pasted_counts
from dicelab.questions.arguments import Roll
from dicelab.questions.fairness.bands import LEVEL, usual_band
from dicelab.questions.fairness.estimate import estimated_p_value
from dicelab.questions.fairness.exact import exact_p_value
from dicelab.questions.odds.rolls import odds

STRICT_LEVEL = Fraction(1, 1000)  # at or below it, luck is a very poor explanation


@dataclass(frozen=True)
class Fairness:
    """Counts seen, beside what fair dice would give.

    `p_value` is the chance that fair dice give a `statistic` (Pearson's) at least as large.
    It is not the chance that the dice are fair. Where it is an estimate, `p_range` is its 95%
    range. A fair count lies within its total's band at least 95% of the time.
    """

    rolls: int
    statistic: Fraction
    p_value: Fraction | float
    p_range: tuple[Fraction | float, Fraction | float]
    counts: Mapping[int, int]
    expected: Mapping[int, Fraction]
    bands: Mapping[int, tuple[int, int]]

    __repr__ = record_repr

    @property
    def exact(self) -> bool:
        return isinstance(self.p_value, Fraction)

    @property
    def one_in(self) -> int:
        """Fair dice look at least this uneven about 1 time in so many."""
        return round(1 / self.p_value)


@budgeted()
def fairness(counts: Mapping[int, int], roll: Roll) -> Fairness:
    """How often fair dice would look at least as uneven as these counts of each total.

    >>> fairness({1: 3, 2: 1}, "d4").p_value
    Fraction(13, 64)
    """
    roll = checked_roll(roll)
    seen = _every_count(counts, roll)
    rolls = whole_number(sum(seen.values()), "The number of rolls", high=limits.FAIR_ROLLS)
    common = gcd(*roll.ways.values())
    weights = [ways // common for ways in roll.ways.values()]
    # The statistic's denominator can grow to the product of the weights.
    bits = max(weights).bit_length()
    spend(steps_for(8 * len(weights), bits * len(set(weights)) / 2, bits))
    expected = {total: rolls * roll.chance(total) for total in seen}
    statistic = sum(((seen[t] - e) ** 2 / e for t, e in expected.items() if e), Fraction(0))
    bands = {ways: usual_band(rolls, Fraction(ways, roll.out_of)) for ways in {*roll.ways.values()}}

    exact = exact_p_value(list(seen.values()), weights) if statistic else Fraction(1)
    p_value, low, high = (
        estimated_p_value(list(seen.values()), weights) if exact is None else (exact, exact, exact)
    )
    return Fairness(
        rolls,
        statistic,
        p_value,
        (low, high),
        seen,
        expected,
        {total: bands[ways] for total, ways in roll.ways.items()},
    )


def judged(counts: tuple[tuple[int, int], ...], chances: Distribution) -> Fairness:
    """Takes pairs, which a cache can use as a key."""
    return fairness(dict(counts), chances)


def checked_roll(roll: Roll) -> Distribution:
    roll = odds(roll)
    if len(roll.ways) > limits.FAIR_TOTALS:
        raise LimitError(
            f"This roll has {len(roll.ways):,} different totals, past the limit of "
            f"{limits.FAIR_TOTALS:,} for a test of fairness. Test its dice one at a time.",
            "FAIR_TOTALS",
        )
    return roll


@budgeted()
def read_counts(
    text: str, roll: Roll, reading: str | None = None, *, columns: Sequence[int] | None = None
) -> PastedCounts:
    """The counts in pasted text. `reading` is "results", "counts", "pairs", "numbered" or "sums".
    `columns` are those to use, counted from 1. For pairs, give the faces' and then the counts'.

    >>> pasted = read_counts("3 1 4 1 7", "d4")
    >>> pasted.reading, pasted.counts, pasted.impossible
    ('results', {1: 2, 2: 0, 3: 1, 4: 1}, {'7': 1})
    """
    roll = odds(roll)
    return pasted_counts(text, tuple(roll.ways), reading, columns, partial(_verdict, roll))


def _verdict(roll: Distribution, counts: dict[int, int]) -> int | None:
    """How many of the two levels the counts reach, or None if they cannot be tested."""
    try:
        p_value = fairness(counts, roll).p_value
    except DiceError:
        return None
    return (p_value <= LEVEL) + (p_value <= STRICT_LEVEL)


def _every_count(counts: Mapping[int, int], roll: Distribution) -> dict[int, int]:
    if not isinstance(counts, Mapping):
        raise DiceError(
            f"The counts must map each total to the times it was seen, not be {kind_of(counts)}. "
            "Write them like {1: 5, 2: 8}, or pass Counter(results)."
        )
    seen = dict.fromkeys(roll.ways, 0)
    for key, value in counts.items():
        total = bounded_number(key, "A total")
        count = whole_number(value, f"The count of {total}", 0, limits.FAIR_ROLLS)
        if total in seen:
            seen[total] = count
        elif count:
            raise DiceError(
                f"This roll cannot make {total}. Leave that count out, or choose another roll."
            )
    return seen
