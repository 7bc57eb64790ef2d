"""The chance that a running total with no cut-off is ever exactly on a square."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import gcd

from dicelab import limits
from dicelab.budget import budgeted
from dicelab.errors import DiceError, bounded_number, kind_of, whole_number
from dicelab.exact.cost import check_table
from dicelab.exact.distribution import Distribution, from_ways
from dicelab.exact.reprs import record_repr
from dicelab.exact.running_total import Walk, check_moves
from dicelab.questions.arguments import Roll, totals

_NEARER = "Use a nearer square or a smaller throw."


@dataclass(frozen=True)
class Landings:
    """The chances of landing on each of some squares, for a chart.

    They are the nearest floats, since the exact ones of a long board would fill hundreds of
    megabytes. Far squares that can be landed on tend to the exact `long_run`.
    """

    chances: Mapping[int, float]
    long_run: Fraction

    __repr__ = record_repr


@budgeted(mend=_NEARER)
def chance_of_landing(throw: Roll, square: int) -> Fraction:
    """The chance that the running total is ever exactly this, with no cut-off.

    >>> round(float(chance_of_landing("2d6", 20)), 6)
    0.140764
    """
    square = bounded_number(square, "The square")
    step, in_steps = _in_steps(totals(throw))
    if square < 0 or square % step:
        return Fraction(0)
    if in_steps.maximum == 1:
        return Fraction(1)
    return Walk(in_steps, square // step, _NEARER).chance_of_cutoff()


@budgeted(mend=_NEARER)
def landings_on(throw: Roll, squares: range) -> Landings:
    """`chance_of_landing` for many squares, as floats, and what it settles to.

    >>> landings_on("d2", range(1, 4)).chances
    {1: 0.5, 2: 0.75, 3: 0.625}
    """
    if not isinstance(squares, range):
        raise DiceError(
            f"Give the squares as a range, such as range(1, 41), not {kind_of(squares)}."
        )
    if not squares:
        raise DiceError("The range has no squares. Give some, such as range(1, 41).")
    check_table((squares[-1] - squares[0]) // squares.step + 1, 0)
    farthest = whole_number(max(squares), "The last square", high=limits.NUMBER)
    step, in_steps = _in_steps(totals(throw))
    walk = Walk(in_steps, max(0, farthest) // step, _NEARER)
    walk.reserve(4 * len(squares), 0)
    chances = dict.fromkeys(squares, 0.0)
    for moved, ways in enumerate(walk.landings()):
        if moved * step in chances:
            chances[moved * step] = ways / walk.out_of
    return Landings(chances, in_steps.at_least(1) / in_steps.mean)


def _in_steps(throw: Distribution) -> tuple[int, Distribution]:
    """The step that every total is a multiple of, and the throw counted in such steps."""
    check_moves(throw)
    step = gcd(*throw.ways)
    return step, from_ways({face // step: ways for face, ways in throw.ways.items()})
