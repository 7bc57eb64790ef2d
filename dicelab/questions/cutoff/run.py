"""Keep throwing until the running total is more than the cut-off, or until it reaches it."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from math import log2

from dicelab.budget import budgeted, hold, limit, raised_limits
from dicelab.errors import DiceError, kind_of, whole_number, within_limit
from dicelab.exact import sums
from dicelab.exact.cost import (
    Ways,
    bits_of,
    bytes_of,
    check_table,
)
from dicelab.exact.distribution import Distribution, from_ways
from dicelab.exact.reprs import record_repr
from dicelab.exact.walk import SMALLER, Walk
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
        walk = Walk(self.throw, total)
        return Fraction(deque(walk.landings(), maxlen=1)[0], walk.out_of)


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
    walk = Walk(die, within_limit(cutoff, "The cut-off", limit("CUTOFF"), "CUTOFF") - reach)
    first_near = walk.cutoff + 1 - walk.reach
    check_table(len(walk.moves), walk.bits + log2(walk.sides), SMALLER)

    landings = walk.landings()
    visits = sum(islice(landings, first_near))
    near = {total: ways for total, ways in enumerate(landings, first_near) if ways}
    final = _past(walk.cutoff, near, walk.moves)
    # Every total stood on is left by one moving throw, which may take several tries.
    moving_throws = Fraction(visits + sum(near.values()), walk.out_of)
    return Run(die, cutoff, from_ways(final), moving_throws / die.at_least(1), reach)


def _past(cutoff: int, near: Ways, moves: Ways) -> Ways:
    """Where one more move leads, from the totals near the cut-off to those past it."""
    hold(bytes_of(near))
    # The sum has the totals within the cut-off too, which are no part of the answer.
    with raised_limits(totals=limit("TOTALS") + cutoff, digits=limit("DIGITS") + 10):
        reached = sums.add(near, moves)
    final = {total: ways for total, ways in reached.items() if total > cutoff}
    check_table(len(final), bits_of(final))
    return final
