"""Keep throwing until the running total is more than the cut-off, or until it reaches it."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from math import log2

from dicelab.budget import budgeted, limit
from dicelab.errors import DiceError, kind_of, whole_number, within_limit
from dicelab.exact.cost import bits_of, check_megabytes, check_table
from dicelab.exact.distribution import Distribution, from_ways
from dicelab.exact.reprs import record_repr
from dicelab.exact.running_total import SMALLER, Walk, check_moves
from dicelab.questions.arguments import Roll, totals


@dataclass(frozen=True)
class Run:
    """Where a run of throws stops, and how long it takes.

    With `reach`, a total equal to the cut-off stops the run too.
    """

    throw: Distribution
    cutoff: int
    final: Distribution
    expected_throws: Fraction
    reach: bool = False

    __repr__ = record_repr

    @property
    def last_going(self) -> int:
        """The highest total on which the run throws again."""
        return self.cutoff - self.reach

    @budgeted(mend=SMALLER)
    def landing_chance(self, total: int) -> Fraction:
        """The chance that the running total is ever exactly this, on the way or at the end."""
        total = whole_number(total, "The total")
        if not 0 <= total <= self.last_going:
            return self.final.chance(total)
        return Walk(self.throw, total).chance_of_cutoff()


@budgeted(mend=SMALLER)
def roll_until(throw: Roll, cutoff: int, *, reach: bool = False) -> Run:
    """Throw until the running total is more than the cut-off, or with `reach` at least that.

    >>> roll_until("d6", 12).final.modes
    (13,)
    >>> roll_until("d6", 12, reach=True).final.modes
    (12,)
    """
    die = totals(throw)
    if not isinstance(reach, bool):
        raise DiceError(f"reach must be True or False, not {kind_of(reach)}.")
    cutoff = whole_number(cutoff, "The cut-off", int(reach))
    within_limit(cutoff, "The cut-off", limit("CUTOFF"), "CUTOFF")
    check_moves(die)
    walk = Walk(die, cutoff - reach)
    check_table(len(walk.moves), walk.bits + log2(walk.sides), SMALLER)
    check_megabytes(walk.reach * walk.bits / 8e6, SMALLER)
    final, visits = walk.to_the_end()
    check_table(len(final), bits_of(final))
    return Run(die, cutoff, from_ways(final), walk.mean_throws(visits), reach)
