"""The chance that a running total with no cut-off is ever exactly on a square."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import gcd

from dicelab import limits
from dicelab.budget import budgeted, spend
from dicelab.errors import DiceError, kind_of, whole_number
from dicelab.exact.cost import check_table, steps_for
from dicelab.exact.distribution import Distribution, from_ways
from dicelab.exact.reprs import record_repr
from dicelab.questions.cutoff.run import Walk, check_moves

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
def chance_of_landing(throw: Distribution, square: int) -> Fraction:
    """From square 0, throwing for as long as it takes.

    >>> chance_of_landing(Distribution.from_faces([1, 2]), 3)
    Fraction(5, 8)
    """
    square = whole_number(square, "The square", -limits.NUMBER, limits.NUMBER)
    step, in_steps = _in_steps(throw)
    if square < 0 or square % step:
        return Fraction(0)
    if in_steps.maximum == 1:
        return Fraction(1)
    walk = Walk(in_steps, square // step, _NEARER)
    return Fraction(deque(walk.landings(), maxlen=1)[0], walk.out_of)


@budgeted(mend=_NEARER)
def landings_on(throw: Distribution, squares: range) -> Landings:
    """
    >>> landings_on(Distribution.from_faces([2, 4]), range(2, 5)).chances
    {2: 0.5, 3: 0.0, 4: 0.75}
    """
    if not isinstance(squares, range):
        raise DiceError(
            f"Give the squares as a range, such as range(1, 41), not {kind_of(squares)}."
        )
    if not squares:
        raise DiceError("The range has no squares. Give some, such as range(1, 41).")
    check_table((squares[-1] - squares[0]) // squares.step + 1, 0)
    farthest = whole_number(max(squares), "The last square", high=limits.NUMBER)
    step, in_steps = _in_steps(throw)
    walk = Walk(in_steps, max(0, farthest) // step, _NEARER)
    spend(steps_for(4 * len(squares), walk.bits))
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
