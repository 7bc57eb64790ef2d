"""Every throw of one die or two, in rows and columns."""

from collections.abc import Callable
from operator import add, mul, sub
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import paced, spend
from dicelab.notation.tree.nodes import Node
from dicelab.questions.why.throws import Thrown, throws_of

_SIGNS = {"+": add, "−": sub, "×": mul}


class Grid(NamedTuple):
    down: Thrown | None  # None for one die, which has one row
    across: Thrown
    cells: list[list[int]]
    sign: str  # what joins the two faces, if it is plain arithmetic


def grid_of(tree: Node, most_sides: int = limits.WHY_GRID_SIDES) -> Grid | None:
    """None unless the roll throws one die or two, with few enough sides.

    >>> from dicelab.notation.parser.parse import parse
    >>> grid = grid_of(parse("d2 * d3"))
    >>> grid.sign, grid.across.labels, grid.cells
    ('×', ['1', '2', '3'], [[1, 2, 3], [2, 4, 6]])
    """
    if (throws := throws_of(tree)) is None:
        return None
    match throws.dice:
        case [die] if die.die.sides <= limits.WHY_FINE_SIDES:
            return Grid(
                None, die, [[throws.result((f,)) for f in paced(die.faces, throws.steps)]], ""
            )
        case [down, across] if max(down.die.sides, across.die.sides) <= most_sides:

            def table(result: Callable[[int, int], int]) -> list[list[int]]:
                columns = across.faces
                return [[result(a, b) for b in columns] for a in down.faces]

            spend(throws.steps * throws.number)
            cells = table(lambda a, b: throws.result((a, b)))
            signs = (sign for sign, join in _SIGNS.items() if table(join) == cells)
            return Grid(down, across, cells, next(signs, ""))
    return None
