"""The question that twins answer: a target, the dice's sides, and the target's own dice."""

from collections.abc import Iterable
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import budgeted
from dicelab.errors import DiceError, whole_number
from dicelab.exact.distribution import Distribution
from dicelab.notation.tree.nodes import Node, Number, signed_terms
from dicelab.notation.tree.walk import plain_dice
from dicelab.questions.arguments import Roll, check_target, checked_list, totals, tree_of_totals
from dicelab.search.twins.constraints import Constraints
from dicelab.search.twins.find import DiceSet
from dicelab.search.twins.gather import Gathered, gather


class TwinPuzzle(NamedTuple):
    target: Distribution
    sides: tuple[int, ...]
    lowest_face: int
    ordinary: DiceSet | None  # the target's own dice as a set that adds up to it, bonus included
    shown: DiceSet | None  # the same dice with the faces that are printed on them
    bonus: int


@budgeted()
def twin_puzzle(
    target: Roll,
    sides: Iterable[int] | None = None,
    lowest_face: int = 1,
    *,
    otherwise: Iterable[int] | None = None,
) -> TwinPuzzle:
    """What to search for. The sides are `sides`, or the target's own dice's, or `otherwise`.

    >>> twin_puzzle("d2+d3+1")[1:]
    ((2, 3), 1, ((2, 3), (1, 2, 3)), ((1, 2), (1, 2, 3)), 1)
    """
    check_target(target)
    tree = tree_of_totals(target)
    ordinary, (shown, bonus) = (
        (plain_dice(tree), shown_dice(tree)) if isinstance(target, str) else (None, (None, 0))
    )
    asked, fallback, own = _sides(sides), _sides(otherwise), tuple(map(len, ordinary or ()))
    # One die alone has no twin of its own size, so it gives way to `otherwise`.
    if not (chosen := asked or (own if len(own) > 1 else fallback or own)):
        raise DiceError("Say how many sides each die should have, as in sides=(6, 6).")
    lowest = whole_number(lowest_face, "The lowest face")
    return TwinPuzzle(totals(target), chosen, lowest, ordinary, shown, bonus)


def gather_twins(
    target: Roll,
    sides: Iterable[int] | None = None,
    lowest_face: int = 1,
    *,
    highest_face: int | None = None,
    distinct: bool = False,
    given: Iterable[Iterable[int]] = (),
) -> Gathered:
    """What `find_dice` finds within a page's limits, less the target's own dice, in two orders.

    >>> gather_twins("2d4").by_largest_face
    [((1, 2, 2, 3), (1, 3, 3, 5))]
    """
    puzzle = twin_puzzle(target, sides, lowest_face)
    asked = Constraints.checked(puzzle.sides, lowest_face, highest_face, distinct, given)
    return gather(puzzle.target, asked.sides, asked.lowest, puzzle.ordinary, *asked[2:])


def _sides(sides: Iterable[int] | None) -> tuple[int, ...] | None:
    if sides is None:
        return None
    counts = checked_list(sides, "dice", 1, limits.SEARCH_DICE)
    return tuple(whole_number(n, "The number of sides", 1, limits.SEARCH_SIDES) for n in counts)


def shown_dice(roll: Node) -> tuple[DiceSet | None, int]:
    """The faces on a plain roll's dice, and its bonus. Neither a bonus nor a minus is on a face.

    >>> from dicelab.notation.parser.parse import parse
    >>> shown_dice(parse("d2 - d3 + 1"))
    (((1, 2), (1, 2, 3)), 1)
    """
    if plain_dice(roll) is None:
        return None, 0
    terms = list(signed_terms(roll))
    bonus = sum(sign * term.value for sign, term in terms if isinstance(term, Number))
    return tuple(die for _, term in terms for die in plain_dice(term) or ()), bonus
