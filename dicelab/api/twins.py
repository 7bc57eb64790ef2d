"""Twins as Twin dice shows them: gathered in order, and explained in two ways."""

from collections.abc import Iterable

from dicelab.api.arguments import dice_faces
from dicelab.api.dice_sets import check_attempt, twin_puzzle
from dicelab.api.rolls import Roll, totals
from dicelab.errors import DiceError
from dicelab.search.twins import blocks
from dicelab.search.twins.constraints import Constraints
from dicelab.search.twins.gather import Gathered, gather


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


def building_blocks(target: Roll, dice: Iterable[Iterable[int]]) -> blocks.Blocks:
    """The factors of the target's polynomial, and how these dice share them out.

    >>> building_blocks("2d4", [(1, 2, 2, 3), (1, 3, 3, 5)]).shares
    [[2, 0], [0, 2]]
    """
    faces, wanted = tuple(dice_faces(dice)), totals(target)
    if not check_attempt(faces, wanted).is_match:
        raise DiceError("These dice do not have the target's chances. Take a set from find_dice.")
    return blocks.building_blocks(wanted, faces)
